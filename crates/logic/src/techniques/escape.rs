//! What follows when one of some guardian cells must hold an extra candidate, as in rectangles, loops and BUGs.

use nonet_board::{Candidates, Cell, CellSet, Digit, DigitSet, House};

use crate::pattern::{CONTINUE, Conclusion, Flow};
use crate::sketch::Sketch;
use crate::words::{self, all, any, number};
use crate::{Position, Role};

/// The cells that keep a pattern from being deadly, and the candidates by which they do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guard {
    pub(crate) cells: CellSet,
    pub(crate) extras: Candidates,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Escape {
    /// Type 1: there is one guardian.
    Alone,
    /// Type 2: every extra is this digit.
    SameDigit(Digit),
    /// Type 3: the extras act as one cell, which makes a naked set of `digits` with `partners`.
    Subset { house: House, partners: CellSet, digits: DigitSet },
    /// Type 4: one of two guardians holds `locked`, which is not an extra, so the other holds an extra.
    Locked { house: House, locked: Digit },
}

impl Guard {
    pub(crate) fn digits(&self) -> DigitSet {
        Digit::ALL.into_iter().filter(|&digit| !self.extras.cells_with(digit).is_empty()).collect()
    }

    /// Visits the escapes that remove something.
    pub(crate) fn escapes(&self, position: &Position, visit: &mut impl FnMut(Escape) -> Flow) -> Flow {
        let mut visit = |escape| match self.victims(position, escape).is_empty() {
            true => CONTINUE,
            false => visit(escape),
        };
        if self.cells.len() <= 1 {
            return visit(Escape::Alone);
        }
        let extras = self.digits();
        if let Some(digit) = extras.single() {
            visit(Escape::SameDigit(digit))?;
        }
        for house in self.cells.common_houses() {
            let others = (house.cells() & position.unsolved()) - self.cells;
            if self.cells.len() == 2 {
                for locked in position.digits_in(self.cells) - position.digits_in(others) - extras {
                    visit(Escape::Locked { house, locked })?;
                }
            }
            if extras.len() >= 2 {
                for size in extras.len()..=others.len() {
                    partners(position, others, size - 1, extras, CellSet::EMPTY, &mut |partners, digits| {
                        visit(Escape::Subset { house, partners, digits })
                    })?;
                }
            }
        }
        CONTINUE
    }

    pub(crate) fn victims(&self, position: &Position, escape: Escape) -> Candidates {
        let plain = |digit| (self.cells & position.cells_with(digit)) - self.extras.cells_with(digit);
        let cells = |digit| match escape {
            Escape::Alone => plain(digit),
            Escape::SameDigit(extra) if digit == extra => {
                self.cells.common_peers() & position.cells_with(digit)
            }
            Escape::Subset { partners, digits, .. } if digits.contains(digit) => {
                (self.cells | partners).common_peers() & position.cells_with(digit)
            }
            Escape::Locked { locked, .. } if digit != locked => plain(digit),
            _ => CellSet::EMPTY,
        };
        nonet_board::ByDigit::from_fn(cells).into()
    }

    pub(crate) fn conclusion(&self, position: &Position, escape: Escape) -> Conclusion {
        Conclusion::Remove(self.victims(position, escape))
    }

    /// Goes on from `warning`, which says why the pattern is deadly.
    pub(crate) fn sketch(&self, position: &Position, escape: Escape, warning: &str) -> Sketch {
        let ways = self.cells.iter().map(|cell| format!("{cell} is {}", any(self.extras.at(cell))));
        let ways = ways.collect::<Vec<_>>().join(", or ");
        let sketch = match escape {
            Escape::Alone => Sketch::new(format!("{warning} The only way out is that {ways}.")),
            Escape::SameDigit(digit) => Sketch::new(format!(
                "{warning} The only way out is {digit} in {}, so a cell that sees {} of them cannot be {digit}.",
                any(self.cells),
                if self.cells.len() == 2 { "both" } else { "all" },
            )),
            Escape::Subset { house, partners, digits } => Sketch::new(format!(
                "{warning} So {ways}. That cell, with {}, makes {} cells that use up {}, which leaves none of those \
                 digits for the rest of {}.",
                all(partners),
                number(digits.len()),
                all(digits),
                words::houses((self.cells | partners).common_houses()),
            ))
            .houses(Role::Cover, house)
            .candidates(Role::Witness, position, partners, digits),
            Escape::Locked { house, locked } => Sketch::new(format!(
                "{warning} So {ways}. The other of those two cells must be {locked}, which fits nowhere else in \
                 {house}. That leaves no room in them for anything else."
            ))
            .houses(Role::Cover, house)
            .candidates(Role::Pivot, position, self.cells, locked),
        };
        let mark =
            |sketch: Sketch, cell: Cell| sketch.candidates(Role::Fin, position, cell, self.extras.at(cell));
        self.cells.iter().fold(sketch, mark).variant(format_args!("type {}", escape.number()))
    }
}

impl Escape {
    pub(crate) const fn number(self) -> u8 {
        match self {
            Self::Alone => 1,
            Self::SameDigit(_) => 2,
            Self::Subset { .. } => 3,
            Self::Locked { .. } => 4,
        }
    }
}

/// Visits each way to grow `chosen` to `size` cells of `among` that, with `digits`, have just one digit more.
fn partners(
    position: &Position,
    mut among: CellSet,
    size: usize,
    digits: DigitSet,
    chosen: CellSet,
    visit: &mut impl FnMut(CellSet, DigitSet) -> Flow,
) -> Flow {
    if chosen.len() == size {
        return if digits.len() == size + 1 { visit(chosen, digits) } else { CONTINUE };
    }
    for cell in among {
        among.remove(cell);
        let digits = digits | position.at(cell);
        if digits.len() <= size + 1 {
            partners(position, among, size, digits, chosen.with(cell), visit)?;
        }
    }
    CONTINUE
}
