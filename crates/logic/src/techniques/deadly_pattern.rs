//! Deadly patterns: cells, two to a house, that cannot hold just two digits, because those could be swapped.

use nonet_board::{Cell, CellSet, DigitSet, HouseSet};

use crate::Position;
use crate::flow::{CONTINUE, Flow};
use crate::words::all;

#[derive(Clone, Copy, Debug)]
pub(crate) struct DeadlyPattern {
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
}

impl DeadlyPattern {
    /// The cells with a candidate that would break the pattern. One of them must hold such a candidate.
    #[inline]
    pub(crate) fn guardians(&self, position: &Position) -> CellSet {
        self.cells & position.cells_with_any(!self.digits)
    }

    pub(crate) fn reason(&self) -> String {
        format!(
            "If {} held only {}, the two digits could be swapped and the puzzle would have two solutions.",
            all(self.cells),
            all(self.digits)
        )
    }
}

/// Visits the corners of each rectangle in two boxes that has one at `corner` and the rest among `cells`.
///
/// They come as `corner`, the one in its row, the one in its column, and the opposite one.
pub(crate) fn corners(corner: Cell, cells: CellSet, visit: &mut impl FnMut([Cell; 4]) -> Flow) -> Flow {
    for beside in corner.row().cells().without(corner) & cells {
        for below in corner.column().cells().without(corner) & cells {
            if (beside.block() == corner.block()) != (below.block() == corner.block())
                && let Some(opposite) = (beside.column().cells() & below.row().cells() & cells).first()
            {
                visit([corner, beside, below, opposite])?;
            }
        }
    }
    CONTINUE
}

/// Visits each rectangle that has a corner with just its two digits, and that could still be filled with them.
pub(crate) fn rectangles(position: &Position, visit: &mut impl FnMut(DeadlyPattern) -> Flow) -> Flow {
    for (start, digits, earlier) in starts(position) {
        let Some([one, other]) = digits.pair().map(|pair| pair.map(|digit| position.cells_with(digit)))
        else {
            continue;
        };
        corners(start, (one | other) - earlier, &mut |[corner, beside, below, opposite]| {
            let (falling, rising) = (CellSet::from([corner, opposite]), CellSet::from([beside, below]));
            let fits = |first, second| falling.is_subset(first) && rising.is_subset(second);
            if fits(one, other) || fits(other, one) {
                visit(DeadlyPattern { cells: falling | rising, digits })?;
            }
            CONTINUE
        })?;
    }
    CONTINUE
}

/// Visits those [`rectangles`] whose corners all have both digits.
pub(crate) fn whole_rectangles(position: &Position, visit: &mut impl FnMut(DeadlyPattern) -> Flow) -> Flow {
    for (start, digits, earlier) in starts(position) {
        corners(start, cells_with_both(position, digits) - earlier, &mut |cells| {
            visit(DeadlyPattern { cells: cells.into(), digits })
        })?;
    }
    CONTINUE
}

fn cells_with_both(position: &Position, digits: DigitSet) -> CellSet {
    digits.iter().fold(CellSet::ALL, |cells, digit| cells & position.cells_with(digit))
}

/// Visits each loop of six or more cells that all have both digits, and whose guardians are few enough to use.
pub(crate) fn loops(position: &Position, visit: &mut impl FnMut(DeadlyPattern) -> Flow) -> Flow {
    let guarded = !position.bivalue();
    for (start, digits, earlier) in starts(position) {
        let with_both = cells_with_both(position, digits);
        let walk = LoopSearch { position, allowed: with_both - earlier, guarded };
        if walk.allowed.len() >= 6 {
            walk.extend(
                DeadlyPattern { cells: start.into(), digits },
                [start.houses().into(), HouseSet::EMPTY],
                visit,
            )?;
        }
    }
    CONTINUE
}

/// Each two-candidate cell with its digits, and the cells with just those digits that come before it.
fn starts(position: &Position) -> impl Iterator<Item = (Cell, DigitSet, CellSet)> {
    let starts = if position.givens().is_some() { position.bivalue() } else { CellSet::EMPTY };
    starts.iter().scan(CellSet::EMPTY, |passed, start| {
        let digits = position.at(start);
        let earlier = *passed & cells_with_both(position, digits);
        passed.insert(start);
        Some((start, digits, earlier))
    })
}

struct LoopSearch<'a> {
    position: &'a Position,
    allowed: CellSet,
    guarded: CellSet,
}

impl LoopSearch<'_> {
    /// `filled` holds, for each of the two digits, the houses in which the cells so far would place it.
    fn extend(
        &self,
        so_far: DeadlyPattern,
        filled: [HouseSet; 2],
        visit: &mut impl FnMut(DeadlyPattern) -> Flow,
    ) -> Flow {
        let Some(open) = (filled[0] ^ filled[1]).first() else {
            return if so_far.cells.len() >= 6 { visit(so_far) } else { CONTINUE };
        };
        let lacking = usize::from(filled[0].contains(open));
        for cell in (open.cells() & self.allowed) - so_far.cells {
            let (cells, houses) = (so_far.cells.with(cell), HouseSet::from(cell.houses()));
            let guardians = cells & self.guarded;
            let is_usable =
                guardians.len() <= 2 || (self.position.digits_in(guardians) - so_far.digits).len() == 1;
            if is_usable && !houses.intersects(filled[lacking]) {
                let mut filled = filled;
                filled[lacking] |= houses;
                self.extend(DeadlyPattern { cells, ..so_far }, filled, visit)?;
            }
        }
        CONTINUE
    }
}
