//! X-Wing, swordfish and jellyfish: a digit's places in some lines lie in as many crossing lines.

use nonet_board::{CellSet, Digit, House, HouseSet};

use crate::pattern::{CONTINUE, Conclusion, Flow, Pattern};
use crate::scan::{choose, pick};
use crate::sketch::Sketch;
use crate::words::{self, all, number};
use crate::{Position, Role};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fish {
    pub(crate) digit: Digit,
    pub(crate) base: HouseSet,
    pub(crate) cover: HouseSet,
    /// The places in the base that lie outside the cover.
    pub(crate) fins: CellSet,
    pub(crate) victims: CellSet,
}

pub(crate) fn basic(position: &Position, size: usize, visit: &mut impl FnMut(Fish) -> Flow) -> Flow {
    bases(position, size, size, &mut |digit, base, crossing| {
        let victims = (position.cells_with(digit) & crossing.cells()) - base.cells();
        if victims.is_empty() {
            return CONTINUE;
        }
        visit(Fish { digit, base, cover: crossing, fins: CellSet::EMPTY, victims })
    })
}

/// Visits each set of `size` parallel lines in which a digit's places lie in at most `most` crossing lines.
pub(crate) fn bases(
    position: &Position,
    size: usize,
    most: usize,
    visit: &mut impl FnMut(Digit, HouseSet, HouseSet) -> Flow,
) -> Flow {
    for (lines, crossing) in [(&House::COLUMNS, &House::ROWS), (&House::ROWS, &House::COLUMNS)] {
        for digit in Digit::ALL {
            if position.placed(digit).len() + size >= 9 {
                continue;
            }
            let mut places = [0; 9];
            for cell in position.cells_with(digit) {
                let (row, column) = (cell.row().position(), cell.column().position());
                let (line, place) = if lines[0] == House::ROWS[0] { (row, column) } else { (column, row) };
                places[line] |= 1 << place;
            }
            choose(&places, size, most, &mut |base, met| {
                visit(digit, pick(lines, base), pick(crossing, met))
            })?;
        }
    }
    CONTINUE
}

impl Pattern for Fish {
    fn conclusion(&self, _: &Position) -> Conclusion {
        Conclusion::remove(self.victims, self.digit)
    }

    fn sketch(&self, position: &Position) -> Sketch {
        let Self { digit, base, cover, fins, .. } = *self;
        let (lines, crossing, count) = (words::houses(base), words::houses(cover), number(base.len()));
        let why = if fins.is_empty() {
            format!(
                "In {lines}, {digit} fits only in {crossing}. Those {count} {digit}s are therefore the {digit}s of \
                 {crossing} too, which can have no other."
            )
        } else {
            format!(
                "In {lines}, {digit} fits only in {crossing}, apart from the fin at {}. Either the fin holds {digit}, \
                 or those {count} {digit}s are the {digit}s of {crossing} too. Both ways, a cell elsewhere in \
                 {crossing} that sees the whole fin cannot be {digit}.",
                all(fins)
            )
        };
        Sketch::new(why)
            .look_at(format_args!("the {digit}s in {lines}"), base.cells())
            .houses(Role::Base, base)
            .houses(Role::Cover, cover)
            .candidates(Role::Fin, position, fins, digit)
            .candidates(Role::Base, position, position.cells_with(digit) & base.cells(), digit)
    }
}
