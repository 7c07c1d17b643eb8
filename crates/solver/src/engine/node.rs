//! A position in the search, and its conversions.

use fearless_simd::{mask8x32, prelude::*, u8x32, u32x4};
use nonet_board::{Candidates, Digit};

use super::layout::{BOARD, ROW, block_of};
use super::tally::Tally;
use super::vector::{Block, unrolled};

/// For each digit, the cells where it can still go. A placed digit is its cell's only candidate.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub(crate) struct Node(pub(super) [Block; 9]);

/// Where each band's 32 bytes start in a grid, and how many of them come before the band. The last would
/// otherwise run past the end.
const BAND_WINDOWS: [(usize, usize); 3] = [(0, 0), (27, 0), (49, 5)];

impl Node {
    /// A node with no candidate: dead from the start.
    pub(crate) const EMPTY: Self = Self([[0; 4]; 9]);

    pub(crate) fn from_marks(marks: &Candidates) -> Self {
        let mut node = Self::EMPTY;
        for digit in Digit::ALL {
            node.0[digit.index()] = block_of(marks.cells_with(digit));
        }
        node
    }

    /// How many digits each cell can hold.
    #[inline(always)]
    pub(super) fn candidates<S: Simd>(&self, simd: S) -> Tally<u32x4<S>> {
        let mut digits = [u32x4::splat(simd, 0); 9];
        for (vector, &places) in digits.iter_mut().zip(&self.0) {
            *vector = u32x4::simd_from(simd, places);
        }
        Tally::of(digits)
    }

    /// A bit for each digit that the cell at `bit` can hold.
    #[inline(always)]
    pub(super) fn digits_at(&self, bit: u32) -> u32 {
        let mut digits = 0;
        for (digit, places) in self.0.iter().enumerate() {
            digits |= (places[bit as usize / 32 % 4] >> (bit % 32) & 1) << digit;
        }
        digits
    }

    /// Each digit may go in its givens and in every blank. The first round strikes it from the givens' peers.
    #[inline(always)]
    pub(super) fn from_values<S: Simd>(simd: S, values: &[u8; 81]) -> Self {
        // `binary[k]` is the set of cells whose value has bit `k`.
        let mut binary = [u32x4::splat(simd, 0); 4];
        unrolled!(for k in [0, 1, 2, 3] {
            let mut bands = [0; 4];
            unrolled!(for band in [0, 1, 2] {
                let (start, skip) = BAND_WINDOWS[band];
                let values = u8x32::from_slice(simd, &values[start..start + 32]);
                bands[band] = (values & (1 << k)).simd_eq(1 << k).to_bitmask() as u32 >> skip;
            });
            let bands = u32x4::simd_from(simd, bands);
            binary[k] = bands & ROW | (bands & (ROW << 9)) << 1 | (bands & (ROW << 18)) << 2;
        });
        let ([one, two, four, eight], board) = (binary, u32x4::simd_from(simd, BOARD));
        let low = [board & !one & !two, one & !two, !one & two, one & two];
        let high = [!four & !eight, four, eight];
        let mut node = Self::EMPTY;
        unrolled!(for value in [1, 2, 3, 4, 5, 6, 7, 8, 9] {
            node.0[value - 1] = (low[value % 4] & high[value / 4] | low[0] & high[0]).to_array();
        });
        node
    }

    /// The digit of each cell that has one candidate, and 0 for the others.
    #[inline(always)]
    pub(super) fn singles<S: Simd>(&self, simd: S) -> [u8; 81] {
        let singles = self.candidates(simd).exactly_one();
        let mut binary = [u32x4::splat(simd, 0); 4];
        unrolled!(for value in [1, 2, 3, 4, 5, 6, 7, 8, 9] {
            for (k, cells) in binary.iter_mut().enumerate() {
                if value >> k & 1 == 1 {
                    *cells |= u32x4::simd_from(simd, self.0[value - 1]) & singles;
                }
            }
        });
        values_of(simd, binary)
    }
}

/// Each cell's value, from the sets of cells whose value has each bit.
#[inline(always)]
pub(super) fn values_of<S: Simd>(simd: S, mut binary: [u32x4<S>; 4]) -> [u8; 81] {
    for cells in &mut binary {
        *cells = *cells & ROW | (*cells >> 1) & (ROW << 9) | (*cells >> 2) & (ROW << 18);
    }
    let mut values = [0; 81];
    // Each window overwrites the slack of the one before, so the last takes its first bytes from band 1.
    for (band, (start, skip)) in BAND_WINDOWS.into_iter().enumerate() {
        let mut window = u8x32::splat(simd, 0);
        for (k, cells) in binary.iter().enumerate() {
            let bits =
                if skip == 0 { cells[band] } else { cells[band] << skip | cells[band - 1] >> (27 - skip) };
            window |= mask8x32::from_bitmask(simd, bits.into())
                .select(u8x32::splat(simd, 1 << k), u8x32::splat(simd, 0));
        }
        window.store_slice(&mut values[start..start + 32]);
    }
    values
}
