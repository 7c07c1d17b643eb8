//! A position in the search, and its conversions.

use fearless_simd::{mask8x32, prelude::*, u8x32, u32x4};
use nonet_board::{Candidates, Digit, Grid};

use super::layout::{BOARD, ROW, block_of};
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

    #[inline]
    pub(crate) fn from_marks(marks: &Candidates) -> Self {
        Self(Digit::ALL.map(|digit| block_of(marks.cells_with(digit))))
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
