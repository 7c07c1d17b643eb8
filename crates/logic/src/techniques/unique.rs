//! Unique rectangles of types 1 to 6, and unique loops.

use nonet_board::{ByDigit, CellSet, Digit, HouseSet};

use super::deadly::{self, Deadly};
use super::escape::{Escape, Guard};
use crate::pattern::{CONTINUE, Conclusion, Flow, Pattern};
use crate::sketch::Sketch;
use crate::words::{self, all, any};
use crate::{Position, Role};

/// Types 1 to 5.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unique {
    pub(crate) deadly: Deadly,
    pub(crate) escape: Escape,
}

/// Type 6: the guardians are opposite corners, and `digit` stays in the rectangle in two parallel `lines`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Diagonal {
    deadly: Deadly,
    digit: Digit,
    lines: HouseSet,
}

pub(crate) fn rectangles(position: &Position, visit: &mut impl FnMut(Unique) -> Flow) -> Flow {
    deadly::rectangles(position, &mut |deadly| escapes(position, deadly, visit))
}

pub(crate) fn loops(position: &Position, visit: &mut impl FnMut(Unique) -> Flow) -> Flow {
    deadly::loops(position, &mut |deadly| escapes(position, deadly, visit))
}

pub(crate) fn diagonals(position: &Position, visit: &mut impl FnMut(Diagonal) -> Flow) -> Flow {
    deadly::rectangles(position, &mut |deadly| {
        let guardians = deadly.guardians(position);
        let Some([one, other]) = guardians.pair() else { return CONTINUE };
        if one.row() == other.row() || one.column() == other.column() {
            return CONTINUE;
        }
        for digit in deadly.digits & position.digits_in(guardians) {
            let outside = position.cells_with(digit) - deadly.cells;
            let sides = [[one.row(), other.row()], [one.column(), other.column()]].map(HouseSet::from);
            if let Some(lines) = sides.into_iter().find(|lines| !lines.cells().intersects(outside)) {
                visit(Diagonal { deadly, digit, lines })?;
            }
        }
        CONTINUE
    })
}

fn escapes(position: &Position, deadly: Deadly, visit: &mut impl FnMut(Unique) -> Flow) -> Flow {
    let guardians = deadly.guardians(position);
    if guardians.common_peers().is_empty() {
        return CONTINUE;
    }
    guard(position, deadly).escapes(position, &mut |escape| visit(Unique { deadly, escape }))
}

pub(crate) fn guard(position: &Position, deadly: Deadly) -> Guard {
    let extras = ByDigit::from_fn(|digit| match deadly.digits.contains(digit) {
        true => CellSet::EMPTY,
        false => deadly.cells & position.cells_with(digit),
    });
    Guard { cells: deadly.guardians(position), extras: extras.into() }
}

/// Adds what all deadly patterns show.
pub(crate) fn outline(sketch: Sketch, position: &Position, Deadly { cells, digits }: Deadly) -> Sketch {
    let boxes: HouseSet = cells.iter().map(|cell| cell.block()).collect();
    sketch
        .look_at(format_args!("the cells with {} in {}", all(digits), words::houses(boxes)), boxes.cells())
        .candidates(Role::Base, position, cells, digits)
}

impl Pattern for Unique {
    fn conclusion(&self, position: &Position) -> Conclusion {
        guard(position, self.deadly).conclusion(position, self.escape)
    }

    fn sketch(&self, position: &Position) -> Sketch {
        let guard = guard(position, self.deadly);
        let sketch =
            outline(guard.sketch(position, self.escape, &self.deadly.warning()), position, self.deadly);
        let is_side = guard.cells.pair().is_some_and(|[a, b]| a.row() == b.row() || a.column() == b.column());
        match self.escape {
            Escape::SameDigit(_) if self.deadly.cells.len() == 4 && !is_side => sketch.variant("type 5"),
            _ => sketch,
        }
    }
}

impl Pattern for Diagonal {
    fn conclusion(&self, position: &Position) -> Conclusion {
        Conclusion::remove_all(position, self.deadly.guardians(position), self.digit.into())
    }

    fn sketch(&self, position: &Position) -> Sketch {
        let Self { deadly, digit, lines } = *self;
        let guardians = deadly.guardians(position);
        let sketch = Sketch::new(format!(
            "{} In {}, {digit} fits only in those cells. Placing {digit} in {} would put it in both and {} in {}, \
             which is just that pattern.",
            deadly.warning(),
            words::houses(lines),
            any(guardians),
            deadly.digits.without(digit),
            all(deadly.cells - guardians),
        ))
        .variant("type 6")
        .houses(Role::Cover, lines)
        .candidates(Role::Fin, position, guardians, !deadly.digits);
        outline(sketch, position, deadly)
    }
}
