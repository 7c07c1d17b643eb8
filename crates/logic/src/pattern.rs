//! The shape that every technique has: a finder hands patterns to a visitor, which may stop it.

use std::ops::ControlFlow;

use nonet_board::{ByDigit, Candidate, Candidates, CellSet, Digit, DigitSet};

use crate::Position;
use crate::sketch::Sketch;

/// Whether a search goes on.
pub(crate) type Flow = ControlFlow<()>;

pub(crate) const CONTINUE: Flow = ControlFlow::Continue(());
pub(crate) const STOP: Flow = ControlFlow::Break(());

/// One instance of a technique. Finders hand over only patterns that make progress.
pub(crate) trait Pattern {
    /// What follows from the pattern. This is cheap.
    fn conclusion(&self, position: &Position) -> Conclusion;

    /// How to draw and explain the pattern. Only a hint that is shown pays for this.
    fn sketch(&self, position: &Position) -> Sketch;
}

/// What a pattern proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Conclusion {
    Place(Candidate),
    Remove(Candidates),
}

impl Conclusion {
    /// `digit` leaves `cells`, all of which have it.
    #[inline]
    pub(crate) fn remove(cells: CellSet, digit: Digit) -> Self {
        Self::remove_each(|other| if other == digit { cells } else { CellSet::EMPTY })
    }

    /// Each of `digits` leaves those of `cells` that have it.
    #[inline]
    pub(crate) fn remove_all(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        Self::remove_each(|digit| match digits.contains(digit) {
            true => cells & position.cells_with(digit),
            false => CellSet::EMPTY,
        })
    }

    /// Each digit leaves the cells that `cells` gives for it, all of which have it.
    #[inline]
    pub(crate) fn remove_each(cells: impl FnMut(Digit) -> CellSet) -> Self {
        Self::Remove(ByDigit::from_fn(cells).into())
    }
}
