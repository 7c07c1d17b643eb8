//! Picks every lane's guess at once: the cell with two candidates that has the most free cells in its houses.

#![expect(clippy::needless_range_loop, reason = "rows and columns index several arrays together")]

use fearless_simd::prelude::*;

use super::Sliced;
use super::transpose::transpose_bits;
use crate::engine::layout::bit_at;
use crate::engine::vector::Vector;

/// A number below 32 in each lane, lowest bit first.
type Number<V> = [V; 5];

impl<V: Copy> Sliced<V> {
    /// Gives the lanes that have such a cell.
    #[inline(always)]
    pub(super) fn choose_guesses<S: Simd>(&mut self, simd: S) -> V
    where
        V: Vector<S>,
    {
        let zero = V::splat(simd, 0);
        let (mut rows, mut columns, mut boxes) = ([[zero; 5]; 9], [[zero; 5]; 9], [[zero; 5]; 9]);
        for house in 0..9 {
            rows[house] = count(|place| self.free[house][place]);
            columns[house] = count(|place| self.free[place][house]);
            boxes[house] = count(|place| self.free[house / 3 * 3 + place / 3][house % 3 * 3 + place % 3]);
        }

        // A cell is picked if it beats the best before it, so each lane's last pick is its best.
        let (mut best, mut picks) = ([zero; 5], [zero; 81]);
        for triad in 0..27 {
            let (row, stack) = (triad / 3, triad % 3);
            let shared = add(rows[row], boxes[row / 3 * 3 + stack]);
            for column in 3 * stack..3 * stack + 3 {
                let (cell, score) = (9 * row + column, add(shared, columns[column]));
                picks[cell] =
                    self.free[row][column] & self.candidates(cell).exactly_two() & exceeds(score, best);
                for bit in 0..5 {
                    best[bit] ^= (best[bit] ^ score[bit]) & picks[cell];
                }
            }
        }

        // The lower of two digits is never 9, so eight bits hold it.
        let (mut chosen, mut bits, mut digits) = (zero, [zero; 8], [zero; 8]);
        for cell in (0..81).rev() {
            let pick = picks[cell] & !chosen;
            chosen |= pick;
            for digit in 0..8 {
                digits[digit] |= pick & self.places[digit].as_flattened()[cell];
            }
            picks[cell] = pick;
        }
        for row in 0..9 {
            for column in 0..9 {
                for bit in 0..7 {
                    if bit_at(row, column) >> bit & 1 == 1 {
                        bits[bit] |= picks[9 * row + column];
                    }
                }
            }
        }
        (self.guess_bits, self.guess_digits) = (transpose_bits(bits), transpose_bits(digits));
        chosen
    }
}

/// The sum and the carry.
#[inline(always)]
fn add_bits<S: Simd, V: Vector<S>>(a: V, b: V, c: V) -> (V, V) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

/// How many of nine bits are set.
#[inline(always)]
fn count<S: Simd, V: Vector<S>>(bit: impl Fn(usize) -> V) -> Number<V> {
    let (a, b, c) = (
        add_bits(bit(0), bit(1), bit(2)),
        add_bits(bit(3), bit(4), bit(5)),
        add_bits(bit(6), bit(7), bit(8)),
    );
    let ((ones, carry), (twos, fours)) = (add_bits(a.0, b.0, c.0), add_bits(a.1, b.1, c.1));
    [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry, V::splat(ones.token(), 0)]
}

#[inline(always)]
fn add<S: Simd, V: Vector<S>>(mut sum: Number<V>, other: Number<V>) -> Number<V> {
    let mut carry = V::splat(sum[0].token(), 0);
    for bit in 0..5 {
        (sum[bit], carry) = add_bits(sum[bit], other[bit], carry);
    }
    sum
}

#[inline(always)]
fn exceeds<S: Simd, V: Vector<S>>(a: Number<V>, b: Number<V>) -> V {
    let mut greater = V::splat(a[0].token(), 0);
    for bit in 0..5 {
        greater = a[bit] & !b[bit] | greater & !(a[bit] ^ b[bit]);
    }
    greater
}
