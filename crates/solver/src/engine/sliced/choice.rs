//! Picks every lane's guess at once: the cell with two candidates that has the most free peers.

#![expect(clippy::needless_range_loop, reason = "rows and columns index several arrays together")]

use fearless_simd::prelude::*;

use super::state::Sliced;
use crate::engine::guess::Order;
use crate::engine::vector::{Vector, unrolled};

/// A number below 32 in each lane, lowest bit first.
type Number<V> = [V; 5];

impl<V: Copy> Sliced<V> {
    /// Gives the lanes that have a guess, and the bits of the two bytes that hold it.
    #[inline(always)]
    pub(super) fn choose_guesses<S: Simd>(&mut self, simd: S, order: Order) -> (V, [[V; 8]; 2])
    where
        V: Vector<S>,
    {
        let zero = V::splat(simd, 0);
        let mut picks = self.free;
        let picks = picks.as_flattened_mut();
        if order == Order::Fastest {
            self.keep_best_pairs(simd, picks);
        }

        let (mut chosen, mut bits) = (zero, [zero; 16]);
        for cell in 0..81 {
            picks[cell] &= !chosen;
            chosen |= picks[cell];
            for digit in 0..9 {
                bits[digit] |= picks[cell] & self.places[digit].as_flattened()[cell];
            }
        }
        unrolled!(for row in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            for cell in 9 * row..9 * row + 9 {
                for bit in 0..7 {
                    if cell >> bit & 1 == 1 {
                        bits[9 + bit] |= picks[cell];
                    }
                }
            }
        });
        let bytes = bits.as_chunks().0;
        (chosen, [bytes[0], bytes[1]])
    }

    /// Narrows `picks` to the cells with two candidates and, of those, the most free peers.
    #[inline(always)]
    fn keep_best_pairs<S: Simd>(&mut self, simd: S, picks: &mut [V])
    where
        V: Vector<S>,
    {
        let zero = V::splat(simd, 0);
        for block in 0..9 {
            let (band, stack) = (block / 3, block % 3);
            // A cell's peers are its box, the two other triads of its row, and those of its column.
            let in_box = add(
                add(self.free_across(3 * band, stack), self.free_across(3 * band + 1, stack)),
                self.free_across(3 * band + 2, stack),
            );
            let mut in_column = [[zero; 5]; 3];
            for offset in 0..3 {
                in_column[offset] = add(
                    self.free_down(band + 1, 3 * stack + offset),
                    self.free_down(band + 2, 3 * stack + offset),
                );
            }
            for row in 3 * band..3 * band + 3 {
                let in_box_or_row =
                    add(in_box, add(self.free_across(row, stack + 1), self.free_across(row, stack + 2)));
                for offset in 0..3 {
                    let (cell, score) = (9 * row + 3 * stack + offset, add(in_box_or_row, in_column[offset]));
                    // In a stalled node, no free cell has fewer than two.
                    picks[cell] &= !self.candidates(cell).three_or_more;
                    self.scratch.as_flattened_mut().as_chunks_mut().0[cell] = score;
                }
            }
        }
        let scores: &[Number<V>] = self.scratch.as_flattened().as_chunks().0;
        for bit in (0..5).rev() {
            let mut any = zero;
            for cell in 0..81 {
                any |= picks[cell] & scores[cell][bit];
            }
            for cell in 0..81 {
                picks[cell] &= scores[cell][bit] | !any;
            }
        }
    }

    /// How many cells of this row are free in this stack, counted cyclically.
    #[inline(always)]
    fn free_across<S: Simd>(&self, row: usize, stack: usize) -> Number<V>
    where
        V: Vector<S>,
    {
        let cells = &self.free[row][stack % 3 * 3..];
        count(cells[0], cells[1], cells[2])
    }

    #[inline(always)]
    fn free_down<S: Simd>(&self, band: usize, column: usize) -> Number<V>
    where
        V: Vector<S>,
    {
        let rows = &self.free[band % 3 * 3..];
        count(rows[0][column], rows[1][column], rows[2][column])
    }
}

/// The sum and the carry.
#[inline(always)]
fn add_bits<S: Simd, V: Vector<S>>(a: V, b: V, c: V) -> (V, V) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

#[inline(always)]
fn count<S: Simd, V: Vector<S>>(a: V, b: V, c: V) -> Number<V> {
    let ((ones, twos), zero) = (add_bits(a, b, c), V::splat(a.token(), 0));
    [ones, twos, zero, zero, zero]
}

#[inline(always)]
fn add<S: Simd, V: Vector<S>>(mut sum: Number<V>, other: Number<V>) -> Number<V> {
    let mut carry = V::splat(sum[0].token(), 0);
    for bit in 0..5 {
        (sum[bit], carry) = add_bits(sum[bit], other[bit], carry);
    }
    sum
}
