//! A position in the search, and its conversions.

use fearless_simd::{mask8x32, prelude::*, u8x32, u32x4};
use nonet_board::{Candidates, Cell, CellSet, Digit, Grid};

use super::layout::{BOARD, ROW, bit_of, block_of};
use super::tally::Tally;
use super::vector::Block;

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

    /// Allows every digit in `cells`.
    #[inline]
    pub(crate) fn open(&mut self, cells: CellSet) {
        let cells = block_of(cells);
        for places in &mut self.0 {
            *places = std::array::from_fn(|band| places[band] | cells[band]);
        }
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: Cell, digit: Digit) {
        let bit = bit_of(cell);
        self.0[digit.index()][bit / 32] &= !(1 << (bit % 32));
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
    pub(super) fn from_grid<S: Simd>(simd: S, grid: &Grid) -> Self {
        // `binary[k]` is the set of cells whose value has bit `k`.
        let mut binary = [u32x4::splat(simd, 0); 4];
        for (k, cells) in binary.iter_mut().enumerate() {
            let mut bands = [0; 4];
            for (band, (start, skip)) in bands.iter_mut().zip(BAND_WINDOWS) {
                let values = u8x32::from_slice(simd, &grid.values()[start..start + 32]);
                *band = (values & (1 << k)).simd_eq(1 << k).to_bitmask() as u32 >> skip;
            }
            let bands = u32x4::simd_from(simd, bands);
            *cells = bands & ROW | (bands & (ROW << 9)) << 1 | (bands & (ROW << 18)) << 2;
        }
        let board = u32x4::simd_from(simd, BOARD);
        let blanks = board & !(binary[0] | binary[1] | binary[2] | binary[3]);
        let mut node = Self::EMPTY;
        for (value, places) in (1..=9).zip(&mut node.0) {
            let mut givens = board;
            for (k, &cells) in binary.iter().enumerate() {
                givens &= if value >> k & 1 == 1 { cells } else { !cells };
            }
            *places = (givens | blanks).to_array();
        }
        node
    }

    /// The digits of a solved node.
    #[inline(always)]
    pub(super) fn to_grid<S: Simd>(self, simd: S) -> Grid {
        let mut binary = [u32x4::splat(simd, 0); 4];
        for (k, cells) in binary.iter_mut().enumerate() {
            for (value, &places) in (1..=9).zip(&self.0) {
                if value >> k & 1 == 1 {
                    *cells |= u32x4::simd_from(simd, places);
                }
            }
            *cells = *cells & ROW | (*cells >> 1) & (ROW << 9) | (*cells >> 2) & (ROW << 18);
        }
        let mut values = [0; 81];
        // Each window overwrites the slack of the one before, so the last takes its first bytes from band 1.
        for (band, (start, skip)) in BAND_WINDOWS.into_iter().enumerate() {
            let mut window = u8x32::splat(simd, 0);
            for (k, cells) in binary.iter().enumerate() {
                let bits = if skip == 0 {
                    cells[band]
                } else {
                    cells[band] << skip | cells[band - 1] >> (27 - skip)
                };
                window |= mask8x32::from_bitmask(simd, bits.into())
                    .select(u8x32::splat(simd, 1 << k), u8x32::splat(simd, 0));
            }
            window.store_slice(&mut values[start..start + 32]);
        }
        Grid::from_values(values).unwrap_or_default()
    }
}
