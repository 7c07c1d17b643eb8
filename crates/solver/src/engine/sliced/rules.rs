//! One round of the rules, in every lane at once.

#![expect(clippy::needless_range_loop, reason = "rows and columns index several arrays together")]

use fearless_simd::prelude::*;

use super::state::Sliced;
use crate::engine::pairing::{Matrix, matchable};
use crate::engine::tally::Tally;
use crate::engine::vector::Vector;

/// Sets of lanes, after a round.
pub(super) struct Progress<V> {
    pub alive: V,
    pub has_free: V,
    pub has_naked: V,
    /// The round found a hidden single.
    has_claimed: V,
}

impl<V: Copy> Progress<V> {
    /// The lanes in which another round may find more.
    #[inline(always)]
    pub fn moving<S: Simd>(&self) -> V
    where
        V: Vector<S>,
    {
        self.alive & self.has_free & (self.has_naked | self.has_claimed)
    }
}

impl<V: Copy> Sliced<V> {
    /// Prepares newly loaded nodes.
    #[inline(always)]
    pub(super) fn start<S: Simd>(&mut self, simd: S) -> Progress<V>
    where
        V: Vector<S>,
    {
        let zero = V::splat(simd, 0);
        self.free = [[!zero; 9]; 9];
        self.naked = [[zero; 9]; 9];
        self.settled = [[[zero; 3]; 3]; 9];
        self.find_naked_singles(simd, !zero)
    }

    /// Sweeps each digit in turn, so that each sees the claims of those before it.
    #[inline(always)]
    pub(super) fn round<S: Simd>(&mut self, simd: S, mut alive: V) -> Progress<V>
    where
        V: Vector<S>,
    {
        let zero = V::splat(simd, 0);
        let mut has_claimed = zero;
        for digit in 0..9 {
            let mut stacks = [[[zero; 3]; 3]; 3];
            for band in 0..3 {
                let columns = self.sweep_band(simd, digit, band);
                for stack in 0..3 {
                    stacks[stack][band] = columns[stack];
                }
            }
            for stack in 0..3 {
                has_claimed |= self.sweep_stack(simd, digit, stack, &stacks[stack], &mut alive);
            }
        }
        Progress { has_claimed, ..self.find_naked_singles(simd, alive) }
    }

    /// Applies claims, naked singles and the band rule. Gives, by stack, the columns that still have a place.
    #[inline(always)]
    fn sweep_band<S: Simd>(&mut self, simd: S, digit: usize, band: usize) -> Matrix<V>
    where
        V: Vector<S>,
    {
        let zero = V::splat(simd, 0);
        let places = &mut self.places[digit][3 * band..][..3];
        let (free, naked) = (&self.free[3 * band..][..3], &self.naked[3 * band..][..3]);

        let mut triads = [[zero; 3]; 3];
        for stack in 0..3 {
            let settled = self.settled[digit][band][stack];
            let mut has_naked = zero;
            for row in 0..3 {
                for column in 3 * stack..3 * stack + 3 {
                    has_naked |= places[row][column] & naked[row][column];
                }
            }
            // Its claim is no news, so it will not count as movement.
            self.settled[digit][band][stack] |= has_naked;
            for row in 0..3 {
                for column in 3 * stack..3 * stack + 3 {
                    places[row][column] &= (free[row][column] | settled) & (naked[row][column] | !has_naked);
                    triads[row][stack] |= places[row][column];
                }
            }
        }

        let mut columns = [[zero; 3]; 3];
        for stack in 0..3 {
            for row in 0..3 {
                let keep = matchable(&triads, row, stack);
                for column in 0..3 {
                    places[row][3 * stack + column] &= keep;
                    columns[stack][column] |= places[row][3 * stack + column];
                }
            }
        }
        columns
    }

    /// Applies the stack rule, and claims the cell of each box with one place left. Gives the lanes with new claims.
    #[inline(always)]
    fn sweep_stack<S: Simd>(
        &mut self,
        simd: S,
        digit: usize,
        stack: usize,
        columns: &Matrix<V>,
        alive: &mut V,
    ) -> V
    where
        V: Vector<S>,
    {
        let zero = V::splat(simd, 0);
        let mut claimed = zero;
        for band in 0..3 {
            let (mut in_row, mut in_column) = ([zero; 3], [zero; 3]);
            for column in 0..3 {
                let keep = matchable(columns, band, column);
                in_column[column] = columns[band][column] & keep;
                for row in 0..3 {
                    let place = &mut self.places[digit][3 * band + row][3 * stack + column];
                    *place &= keep;
                    in_row[row] |= *place;
                }
            }
            let (in_row, in_column) = (Tally::of(in_row), Tally::of(in_column));
            if band == 0 {
                // With no pairing left, the rule empties the whole stack, so one box tells.
                *alive &= in_column.one_or_more;
            }

            let settled = !(in_row.two_or_more | in_column.two_or_more);
            claimed |= settled & !std::mem::replace(&mut self.settled[digit][band][stack], settled);
            for row in 3 * band..3 * band + 3 {
                for column in 3 * stack..3 * stack + 3 {
                    self.free[row][column] &= !(self.places[digit][row][column] & settled);
                }
            }
        }
        claimed
    }

    #[inline(always)]
    fn find_naked_singles<S: Simd>(&mut self, simd: S, alive: V) -> Progress<V>
    where
        V: Vector<S>,
    {
        let zero = V::splat(simd, 0);
        let (mut has_naked, mut has_free, mut dead) = (zero, zero, zero);
        for cell in 0..81 {
            let candidates = self.candidates(cell);
            let (free, naked) = (self.free.as_flattened()[cell], &mut self.naked.as_flattened_mut()[cell]);
            // A naked single that the round left free shares its box with another of the same digit.
            dead |= free & (*naked | !candidates.one_or_more);
            *naked = free & !candidates.two_or_more;
            has_naked |= *naked;
            has_free |= free;
        }
        Progress { alive: alive & !dead, has_free, has_naked, has_claimed: zero }
    }

    /// How many digits a free cell can hold.
    #[inline(always)]
    pub(super) fn candidates<S: Simd>(&self, cell: usize) -> Tally<V>
    where
        V: Vector<S>,
    {
        let mut digits = [self.free[0][0]; 9];
        for digit in 0..9 {
            digits[digit] = self.places[digit].as_flattened()[cell];
        }
        Tally::of(digits)
    }

    /// The last check of a full grid. The stack rule ran last, so boxes and columns are right, but its claims may
    /// share a row.
    #[inline(always)]
    pub(super) fn rows_have_every_digit<S: Simd>(&self, simd: S) -> V
    where
        V: Vector<S>,
    {
        let mut complete = !V::splat(simd, 0);
        for row in self.places.as_flattened() {
            let mut has_digit = row[0];
            for &place in &row[1..] {
                has_digit |= place;
            }
            complete &= has_digit;
        }
        complete
    }
}
