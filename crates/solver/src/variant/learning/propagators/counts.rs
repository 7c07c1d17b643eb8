//! How often digits occur in groups of cells: quadruples, and groups with the same digits.

use fearless_simd::{mask8x16, prelude::*, u8x16};
use nonet_board::{Cell, CellSet, Digit};

use crate::variant::cell_masks::Masks;
use crate::variant::learning::board::{Board, Propagated, require};
use crate::variant::mask::{self, Mask};

/// A number for each digit, and 0 in the other lanes.
type Counts<S> = u8x16<S>;

/// Cells that hold each digit at least so often.
#[derive(Clone, Debug)]
pub(in crate::variant::learning) struct Contains {
    cells: Vec<Cell>,
    least: [u8; 16],
}

/// Two groups that hold each digit equally often.
#[derive(Clone, Debug)]
pub(in crate::variant::learning) struct SameDigits([Vec<Cell>; 2]);

/// How often each digit is placed in some cells, and in how many it is placed or possible.
#[derive(Clone, Copy)]
struct Tally<S: Simd> {
    placed: Counts<S>,
    possible: Counts<S>,
}

impl Contains {
    pub fn new(cells: CellSet, digits: &[Digit]) -> Self {
        let mut least = [0; 16];
        digits.iter().for_each(|digit| least[digit.index()] += 1);
        Self { cells: cells.iter().collect(), least }
    }

    #[inline(always)]
    pub fn propagate<S: Simd>(&self, board: &mut Board<'_, S>) -> Propagated {
        let (least, most) = (Counts::from_slice(board.simd, &self.least), Counts::splat(board.simd, u8::MAX));
        bound(board, &self.cells, least, most)
    }

    /// Some digit has too few places left.
    #[inline(always)]
    pub fn blame<S: Simd>(&self, simd: S, position: &Masks, assumed: &mut Masks) -> bool {
        blame_shortage(&self.cells, Counts::from_slice(simd, &self.least), position, assumed) != 0
    }
}

impl SameDigits {
    pub fn new(groups: [CellSet; 2]) -> Self {
        Self(groups.map(|cells| cells.iter().collect()))
    }

    #[inline(always)]
    pub fn propagate<S: Simd>(&self, board: &mut Board<'_, S>) -> Propagated {
        for (group, other) in [(0, 1), (1, 0)] {
            let Tally { placed, possible } = tally(board.simd, &board.masks, &self.0[other]);
            bound(board, &self.0[group], placed, possible)?;
        }
        Ok(())
    }

    /// Some digit is placed more often in one group than it has places in the other.
    #[inline(always)]
    pub fn blame<S: Simd>(&self, simd: S, position: &Masks, assumed: &mut Masks) -> bool {
        for (group, other) in [(0, 1), (1, 0)] {
            let placed = tally(simd, position, &self.0[other]).placed;
            let digit = blame_shortage(&self.0[group], placed, position, assumed);
            if digit != 0 {
                self.0[other]
                    .iter()
                    .filter(|&&cell| position[cell] == digit)
                    .for_each(|&cell| assumed[cell] = digit);
                return true;
            }
        }
        false
    }
}

/// Gives a digit with fewer places than `least`, if there is one, and assumes it gone from the other cells.
#[inline(always)]
fn blame_shortage<S: Simd>(cells: &[Cell], least: Counts<S>, position: &Masks, assumed: &mut Masks) -> Mask {
    let digit = mask::lowest(digits(tally(least.token(), position, cells).possible.simd_lt(least)));
    cells.iter().for_each(|&cell| assumed[cell] &= position[cell] | !digit);
    digit
}

#[inline(always)]
fn tally<S: Simd>(simd: S, position: &Masks, cells: &[Cell]) -> Tally<S> {
    let (none, one) = (Counts::splat(simd, 0), Counts::splat(simd, 1));
    let mut tally = Tally { placed: none, possible: none };
    for &cell in cells {
        let ones = mask8x16::from_bitmask(simd, position[cell].into()).select(one, none);
        tally.placed += ones & u8::from(mask::is_single(position[cell]));
        tally.possible += ones;
    }
    tally
}

#[inline(always)]
fn digits<S: Simd>(lanes: mask8x16<S>) -> Mask {
    lanes.to_bitmask() as Mask
}

/// Holds the number of each digit in the cells between `least` and `most`.
#[inline(always)]
fn bound<S: Simd>(board: &mut Board<'_, S>, cells: &[Cell], least: Counts<S>, most: Counts<S>) -> Propagated {
    let Tally { placed, possible } = tally(board.simd, &board.masks, cells);
    require(!(possible.simd_lt(least) | placed.simd_gt(most)).any_true())?;
    let (wanted, forced, used_up) =
        (digits(placed.simd_lt(least)), digits(possible.simd_eq(least)), digits(placed.simd_eq(most)));
    let missing = usize::from(least.saturating_sub(placed).reduce_sum());
    let can_help = |mask: Mask| !mask::is_single(mask) && mask & wanted != 0;
    let helpers = cells.iter().filter(|&&cell| can_help(board.at(cell))).count();
    require(helpers >= missing)?;
    let mut absent = wanted;
    for &cell in cells {
        match board.at(cell) {
            mask if mask::is_single(mask) => {}
            mask if mask & forced != 0 => board.keep(cell, forced),
            mask if helpers == missing && can_help(mask) => board.keep(cell, wanted),
            _ => board.keep(cell, !used_up),
        }
        absent &= !board.at(cell);
    }
    require(absent == 0)?;
    if wanted != 0 {
        board.point(cells, wanted);
    }
    Ok(())
}
