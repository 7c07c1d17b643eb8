//! Pointing and claiming: a digit's places in one house all lie in another.

use nonet_board::{CellSet, Digit, DigitSet, House};

use crate::conclusion::Conclusion;
use crate::description::Description;
use crate::flow::{CONTINUE, Flow};
use crate::pattern::Pattern;
use crate::words::any;
use crate::{Position, Role};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Intersection {
    pub(crate) digit: Digit,
    /// The house whose places all lie in `cover`.
    pub(crate) base: House,
    pub(crate) cover: House,
    pub(crate) eliminations: CellSet,
}

/// As [`Intersection`], for the houses of any board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Overlap {
    pub(crate) digit: Digit,
    pub(crate) base: CellSet,
    pub(crate) cover: CellSet,
}

pub(crate) fn pointing(
    position: &Position,
    digits: DigitSet,
    visit: &mut impl FnMut(Intersection) -> Flow,
) -> Flow {
    find(position, digits, Base::Box, visit)
}

pub(crate) fn claiming(
    position: &Position,
    digits: DigitSet,
    visit: &mut impl FnMut(Intersection) -> Flow,
) -> Flow {
    find(position, digits, Base::Line, visit)
}

#[derive(Clone, Copy)]
enum Base {
    Box,
    Line,
}

/// Each bit of 27 moved to the next of its three, where the three are `STRIDE` apart.
#[inline]
fn turn<const STRIDE: u32>(bits: u32) -> u32 {
    let last = match STRIDE {
        1 => 0o444_444_444,
        3 => 0o700_700_700,
        _ => 0o777_000_000,
    };
    (bits & !last) << STRIDE | (bits & last) >> (2 * STRIDE)
}

/// Of the 27 crossings of boxes and lines that are `held`, those that are alone in a base but not in its cover.
///
/// The crossings of a box are `BOX` bits apart, and those of a line `LINE` bits.
#[inline]
fn useful<const BOX: u32, const LINE: u32>(held: u32, kind: Base) -> u32 {
    let shares_box = turn::<BOX>(held | turn::<BOX>(held));
    let shares_line = turn::<LINE>(held | turn::<LINE>(held));
    held & match kind {
        Base::Box => shares_line & !shares_box,
        Base::Line => shares_box & !shares_line,
    }
}

#[inline]
fn find(
    position: &Position,
    digits: DigitSet,
    kind: Base,
    visit: &mut impl FnMut(Intersection) -> Flow,
) -> Flow {
    for digit in digits {
        let places = position.cells_with(digit);
        let (mut by_column, mut by_row) = (0, 0);
        for band in 0..3 {
            let cells = (places.bits() >> (27 * band)) as u32;
            by_column |= ((cells | cells >> 9 | cells >> 18) & 0o777) << (9 * band);
            let boxes = (cells | cells >> 1 | cells >> 2) & 0o111_111_111;
            let rows = (boxes | boxes >> 2 | boxes >> 4) & 0o007_007_007;
            by_row |= ((rows | rows >> 6 | rows >> 12) & 0o777) << (9 * band);
        }
        // Crossings are visited by column and then by row, where bit `3 * line + box` stands for each.
        let (mut bits, mut crossings) =
            (useful::<1, 9>(by_column, kind), u64::from(useful::<3, 1>(by_row, kind)) << 27);
        while bits != 0 {
            crossings |= 1 << (bits.trailing_zeros() % 9 * 3 + bits.trailing_zeros() / 9);
            bits &= bits - 1;
        }
        while crossings != 0 {
            let crossing = crossings.trailing_zeros() as usize;
            let line = if crossing < 27 { &House::COLUMNS } else { &House::ROWS }[crossing / 3 % 9];
            let block = line.members()[crossing % 3 * 3].block();
            let (base, cover) = match kind {
                Base::Box => (block, line),
                Base::Line => (line, block),
            };
            if (places & base.cells()).single().is_none() {
                let eliminations = (places & cover.cells()) - base.cells();
                visit(Intersection { digit, base, cover, eliminations })?;
            }
            crossings &= crossings - 1;
        }
    }
    CONTINUE
}

impl Pattern for Intersection {
    fn conclusion(&self, _: &Position) -> Conclusion {
        Conclusion::remove(self.eliminations, self.digit)
    }

    fn describe(&self, position: &Position) -> Description {
        Overlap { digit: self.digit, base: self.base.cells(), cover: self.cover.cells() }.describe(position)
    }
}

impl Pattern for Overlap {
    fn conclusion(&self, position: &Position) -> Conclusion {
        Conclusion::remove((position.cells_with(self.digit) & self.cover) - self.base, self.digit)
    }

    fn describe(&self, position: &Position) -> Description {
        let (digit, geometry) = (self.digit, position.geometry());
        let (base, cover, places) =
            (geometry.name(self.base), geometry.name(self.cover), position.cells_with(digit) & self.base);
        Description::new(format!(
            "In {base}, {digit} can only go in {}. Whichever it is, that is also the {digit} of {cover}, \
             so no other cell of {cover} can be {digit}.",
            any(places)
        ))
        .notation(format!("({digit}){}\\{}", geometry.symbol(self.base), geometry.symbol(self.cover)))
        .look_in_groups(position, &[self.base])
        .groups(Role::Cover, position, &[self.cover])
        .candidates(Role::Base, position, places, digit)
    }
}
