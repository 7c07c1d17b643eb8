//! One round of the rules, on all digits of all lanes at once.

#![expect(clippy::needless_range_loop, reason = "rows and columns index several arrays together")]

use fearless_simd::prelude::*;

use super::{ALL_DIGITS, Cellwise};
use crate::engine::pairing::{Matrix, matchable};
use crate::engine::tally::Tally;

/// Sets of lanes, after a round.
pub(super) struct Progress {
    pub dead: u64,
    /// The round found a new single.
    pub moving: u64,
    /// One of them is naked.
    pub has_naked: u64,
    /// Every cell is a single.
    pub full: u64,
}

impl<W: Copy> Cellwise<W> {
    #[inline(always)]
    pub(super) fn round<S: Simd>(&mut self, simd: S) -> Progress
    where
        W: SimdInt<S, Element = u16>,
    {
        let zero = W::splat(simd, 0);
        let mut stacks = [[[zero; 3]; 3]; 3];
        for band in 0..3 {
            let columns = self.sweep_band(simd, band);
            for stack in 0..3 {
                stacks[stack][band] = columns[stack];
            }
        }
        let (mut broken, mut new, mut everywhere) = (zero, zero, !zero);
        let mut naked = zero;
        for (stack, columns) in stacks.iter().enumerate() {
            for band in 0..3 {
                let before = self.singles[band][stack];
                let mut cells = self.take_box(band, stack);
                let places = sweep_box(&mut cells, band, columns);
                let singles = self.put_box(band, stack, cells);
                // A digit has no place, or is a single twice, or shares its last place with another.
                broken |= (places.one_or_more ^ ALL_DIGITS) | before & places.two_or_more;
                broken |= places.exactly_one() & !singles;
                new |= singles ^ before;
                naked |= (singles ^ before) & places.two_or_more;
                everywhere &= singles;
            }
        }
        Progress {
            dead: broken.simd_ne(0).to_bitmask(),
            moving: new.simd_ne(0).to_bitmask(),
            has_naked: naked.simd_ne(0).to_bitmask(),
            full: everywhere.simd_eq(ALL_DIGITS).to_bitmask(),
        }
    }

    /// Applies the band rule. Gives, by stack, the digits that each column can still hold.
    #[inline(always)]
    fn sweep_band<S: Simd>(&mut self, simd: S, band: usize) -> Matrix<W>
    where
        W: SimdInt<S, Element = u16>,
    {
        let zero = W::splat(simd, 0);
        let rows = &mut self.cells[3 * band..][..3];
        let mut triads = [[zero; 3]; 3];
        for row in 0..3 {
            for column in 0..9 {
                triads[row][column / 3] |= rows[row][column];
            }
        }
        let mut columns = [[zero; 3]; 3];
        for stack in 0..3 {
            for row in 0..3 {
                let keep = matchable(&triads, row, stack);
                for column in 0..3 {
                    rows[row][3 * stack + column] &= keep;
                    columns[stack][column] |= rows[row][3 * stack + column];
                }
            }
        }
        columns
    }

    #[inline(always)]
    fn take_box(&self, band: usize, stack: usize) -> Matrix<W> {
        let row = |row: usize| self.cells[3 * band + row].as_chunks().0[stack];
        [row(0), row(1), row(2)]
    }

    /// Stores the cells of a box, with its singles struck from the others. Gives those singles.
    #[inline(always)]
    fn put_box<S: Simd>(&mut self, band: usize, stack: usize, cells: Matrix<W>) -> W
    where
        W: SimdInt<S, Element = u16>,
    {
        let zero = W::splat(cells[0][0].token(), 0);
        let (mut own, mut singles) = (cells, zero);
        for own in own.as_flattened_mut() {
            *own = without_lowest(*own).simd_eq(0).select(*own, zero);
            singles |= *own;
        }
        for row in 0..3 {
            for column in 0..3 {
                self.own[3 * band + row][3 * stack + column] = own[row][column];
                self.cells[3 * band + row][3 * stack + column] =
                    cells[row][column] & !singles | own[row][column];
            }
        }
        self.singles[band][stack] = singles;
        singles
    }
}

/// Applies the stack rule and hidden singles to a box. Gives how many places each digit had before the latter.
#[inline(always)]
fn sweep_box<S: Simd, W: SimdInt<S, Element = u16>>(
    cells: &mut Matrix<W>,
    band: usize,
    columns: &Matrix<W>,
) -> Tally<W> {
    let (mut in_row, mut in_column) = (cells[0], columns[band]);
    for column in 0..3 {
        let keep = matchable(columns, band, column);
        in_column[column] &= keep;
        for row in 0..3 {
            cells[row][column] &= keep;
        }
    }
    for row in 0..3 {
        in_row[row] = cells[row][0] | cells[row][1] | cells[row][2];
    }
    let mut places = Tally::of(in_column);
    places.two_or_more |= Tally::of(in_row).two_or_more;
    for cell in cells.as_flattened_mut() {
        let hidden = *cell & !places.two_or_more;
        *cell = hidden.simd_eq(0).select(*cell, hidden);
    }
    places
}

#[inline(always)]
pub(super) fn without_lowest<S: Simd, W: SimdInt<S, Element = u16>>(digits: W) -> W {
    digits & (digits - 1)
}
