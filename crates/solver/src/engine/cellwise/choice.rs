//! Picks every lane's guess at once: the cell with two candidates that has the most open peers.

#![expect(clippy::needless_range_loop, reason = "rows and columns index several arrays together")]

use fearless_simd::prelude::*;

use super::Cellwise;
use super::rules::without_lowest;
use crate::engine::guess::Order;
use crate::engine::vector::unrolled;

/// A score counts in these, which leaves room below it for a cell.
const PEER: u16 = 128;

pub(super) struct Choice<W> {
    /// Each lane's cell.
    pub cells: W,
    /// The lanes that have one.
    pub found: u64,
    /// The lanes in which some cell has no candidate.
    pub dead: u64,
}

impl<W: Copy> Cellwise<W> {
    #[inline(always)]
    pub(super) fn choose_cells<S: Simd>(&mut self, simd: S, order: Order) -> Choice<W>
    where
        W: SimdInt<S, Element = u16>,
    {
        let zero = W::splat(simd, 0);
        // In reading order, peers count for nothing and no cell has too many candidates.
        let (weight, too_many) = match order {
            Order::Fastest => (W::splat(simd, PEER), !zero),
            Order::Reading => (zero, zero),
        };
        let mut least = !zero;
        let (across, down) = (&mut self.across, &mut self.down);
        for band in 0..3 {
            for stack in 0..3 {
                let mut open = [[zero; 3]; 3];
                unrolled!(for index in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
                    let (row, column) = (3 * band + index / 3, 3 * stack + index % 3);
                    let others = without_lowest(self.cells[row][column]);
                    least = least.min(self.cells[row][column]);
                    open[index / 3][index % 3] = others.min(1);
                    self.eligible[row][column] =
                        others.min(1).saturating_sub(without_lowest(others) & too_many);
                });
                for k in 0..3 {
                    across[3 * band + k][stack] = open[k][0] + open[k][1] + open[k][2];
                    down[band][3 * stack + k] = open[0][k] + open[1][k] + open[2][k];
                }
            }
        }

        // A cell's peers are its box and the other triads of its row and column. The lowest cell wins a tie.
        let mut best = zero;
        for band in 0..3 {
            for stack in 0..3 {
                let (above, below) = (&down[(band + 1) % 3][3 * stack..], &down[(band + 2) % 3][3 * stack..]);
                let in_box = down[band][3 * stack] + down[band][3 * stack + 1] + down[band][3 * stack + 2];
                let mut by_column = [zero; 3];
                for k in 0..3 {
                    by_column[k] = (in_box + above[k] + below[k]) * weight
                        + (PEER + 80 - (27 * band + 3 * stack + k) as u16);
                }
                unrolled!(for k in [0, 1, 2] {
                    let row = 3 * band + k;
                    let by_row =
                        (across[row][(stack + 1) % 3] + across[row][(stack + 2) % 3]) * weight - 9 * k as u16;
                    for column in 0..3 {
                        best =
                            best.max((by_row + by_column[column]) * self.eligible[row][3 * stack + column]);
                    }
                });
            }
        }
        Choice {
            cells: W::splat(simd, 80) - (best & (PEER - 1)),
            found: best.simd_ge(PEER).to_bitmask(),
            dead: least.simd_eq(0).to_bitmask(),
        }
    }
}
