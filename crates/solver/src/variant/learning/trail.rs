//! The positions from the root to the present one, each with the reason for what it lost.

use nonet_board::{Cell, CellSet};

use super::houses::Need;
use crate::variant::cell_masks::Masks;
use crate::variant::mask::Mask;

#[derive(Clone, Copy, Debug)]
pub(super) enum Reason {
    /// The givens, the relaxation, a guess, or the opposite of a guess whose solutions have all been listed.
    None,
    /// The digits of the cells that are no longer open left their peers.
    Singles,
    /// The pairs of this cell.
    Pairs(Cell),
    House(Need),
    Propagator(usize),
    Clause(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub masks: Masks,
    /// The cells whose digit has not yet left their peers.
    pub open: CellSet,
    pub reason: Reason,
}

/// Level 0 is what holds with no guess, and each guess starts another. A position is only three vectors, so every
/// step keeps a whole one.
#[derive(Clone, Debug)]
pub(super) struct Trail {
    pub steps: Vec<Step>,
    /// For each guess, the index of its step, and its cell.
    guesses: Vec<(usize, Cell)>,
}

impl Trail {
    pub fn new(masks: Masks, open: CellSet) -> Self {
        let mut steps = Vec::with_capacity(256);
        steps.push(Step { masks, open, reason: Reason::None });
        Self { steps, guesses: Vec::with_capacity(81) }
    }

    #[inline(always)]
    pub fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    #[inline(always)]
    pub fn level(&self) -> usize {
        self.guesses.len()
    }

    /// The index of the last step of a level.
    #[inline(always)]
    pub fn end_of(&self, level: usize) -> usize {
        self.guesses.get(level).map_or(self.steps.len(), |&(step, _)| step) - 1
    }

    /// The position at the end of a level.
    #[inline(always)]
    pub fn after(&self, level: usize) -> &Masks {
        &self.steps[self.end_of(level)].masks
    }

    /// The cell of the guess that starts a level, and the digits that the guess struck.
    pub fn guessed(&self, level: usize) -> (Cell, Mask) {
        let (step, cell) = self.guesses[level - 1];
        (cell, self.steps[step - 1].masks[cell] & !self.steps[step].masks[cell])
    }

    /// Starts a level.
    pub fn guess(&mut self, cell: Cell, digit: Mask) {
        self.guesses.push((self.steps.len(), cell));
        self.restrict(cell, digit, Reason::None);
    }

    /// Adds a step that leaves a cell only the digits in `keep`.
    #[inline(always)]
    pub fn restrict(&mut self, cell: Cell, keep: Mask, reason: Reason) {
        let mut step = Step { reason, ..*self.last() };
        step.masks[cell] &= keep;
        self.steps.push(step);
    }

    #[inline(always)]
    pub fn back_to(&mut self, level: usize) {
        self.steps.truncate(self.end_of(level) + 1);
        self.guesses.truncate(level);
    }
}
