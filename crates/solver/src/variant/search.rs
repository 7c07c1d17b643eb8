//! The questions that the engine answers.

use std::ops::ControlFlow;

use fearless_simd::Level;
use nonet_board::{Candidates, CellSet, DigitSet, Grid};
use nonet_rules::Variant;

use super::cell_masks::Masks;
use super::learning::Tree;
use super::limits::{Limits, Stopped};
use super::race;
use crate::{Outcome, PuzzleError, Solver, VariantPuzzle, VariantPuzzleError, Verdict};

/// True candidates come from listing the solutions, if there are fewer than this. Else each further one must show a new
/// candidate.
const LISTED_SOLUTIONS: u64 = 200;

/// One question about a puzzle, with a budget and an observer.
///
/// Work is counted in steps that are the same on every machine. One core does 15 to 65 million a second.
#[derive(Debug)]
pub struct Search<'a> {
    variant: &'a Variant,
    marks: Option<Candidates>,
    limits: Limits<'a>,
    pub(super) level: Level,
}

/// The solutions of a puzzle, in no set order but the same every time. An error is its last item.
#[derive(Debug)]
pub struct Solutions<'a> {
    tree: Tree<'a>,
    limits: Limits<'a>,
    board: CellSet,
    stopped: bool,
}

impl<'a> Search<'a> {
    /// The steps that a search may take unless told otherwise: up to a minute's worth.
    pub const DEFAULT_BUDGET: u64 = 1_000_000_000;

    /// A search with the default budget and no observer.
    pub fn new(variant: &'a Variant) -> Self {
        Self { variant, marks: None, limits: Limits::new(Self::DEFAULT_BUDGET), level: Level::new() }
    }

    /// Looks only for solutions that keep to these pencil marks.
    #[must_use]
    pub fn within(self, marks: &Candidates) -> Self {
        Self { marks: Some(*marks), ..self }
    }

    /// Gives up after this many steps.
    #[must_use]
    pub fn budget(mut self, steps: u64) -> Self {
        self.limits.budget = steps;
        self
    }

    /// Tells `observer` the steps so far, every few milliseconds. It cancels the search by giving `Break`.
    #[must_use]
    pub fn observe(mut self, observer: impl FnMut(u64) -> ControlFlow<()> + 'a) -> Self {
        self.limits.observer = Box::new(observer);
        self
    }

    /// The only solution, or one of several. That one is the same every time, but need not be the first in reading
    /// order, and a later release may give another. A classic puzzle with no marks goes to the classic engine, which
    /// needs no budget.
    ///
    /// # Errors
    ///
    /// The budget ran out, or the observer cancelled. So it is for all the questions.
    pub fn solve(self) -> Result<Outcome, Stopped> {
        if self.variant.rules().is_classic() && self.marks.is_none() {
            return Ok(Solver::new().solve(self.variant.givens()));
        }
        Ok(match self.first_two()? {
            [None, _] => Outcome::None,
            [Some(only), None] => Outcome::Unique(only),
            [Some(first), Some(_)] => Outcome::Multiple(first),
        })
    }

    /// Whether there is no solution, one, or several.
    ///
    /// # Errors
    ///
    /// As [`Search::solve`].
    pub fn verdict(self) -> Result<Verdict, Stopped> {
        self.solve().map(|outcome| outcome.verdict())
    }

    /// Proves that the rules and givens have one solution. Pencil marks are no part of a puzzle, and are not used.
    ///
    /// # Errors
    ///
    /// That there is no solution, or two of the solutions, or as [`Search::solve`].
    pub fn prove(self) -> Result<VariantPuzzle, VariantPuzzleError> {
        let variant = self.variant;
        if variant.rules().is_classic() {
            return Solver::new().prove(variant.givens()).map(VariantPuzzle::from).map_err(
                |error| match error {
                    PuzzleError::Multiple(two) => VariantPuzzleError::Multiple(two),
                    _ => VariantPuzzleError::NoSolution,
                },
            );
        }
        match (Self { marks: None, ..self }).first_two()? {
            [None, _] => Err(VariantPuzzleError::NoSolution),
            [Some(only), None] => Ok(VariantPuzzle::proved(variant, only)),
            [Some(first), Some(second)] => Err(VariantPuzzleError::Multiple(Box::new([first, second]))),
        }
    }

    /// The number of solutions, or `limit` if there are at least that many.
    ///
    /// # Errors
    ///
    /// As [`Search::solve`].
    pub fn count(mut self, limit: u64) -> Result<u64, Stopped> {
        Ok(race::count(self.level, self.variant.rules(), self.root(), limit, &mut self.limits)?
            .count
            .min(limit))
    }

    /// Every solution.
    pub fn solutions(self) -> Solutions<'a> {
        let rules = self.variant.rules();
        let tree = Tree::new(self.level, rules, self.root());
        Solutions { tree, limits: self.limits, board: rules.layout().cells(), stopped: false }
    }

    /// For each cell, the digits that it holds in some solution. With no solution, there are none.
    ///
    /// # Errors
    ///
    /// As [`Search::solve`].
    pub fn true_candidates(mut self) -> Result<Candidates, Stopped> {
        let (rules, root) = (self.variant.rules(), self.root());
        let (board, digits) = (rules.layout().cells(), rules.layout().digits().bits());
        let mut found = race::count(self.level, rules, root, LISTED_SOLUTIONS, &mut self.limits)?;
        if found.count >= LISTED_SOLUTIONS {
            let mut tree = Tree::new(self.level, rules, root);
            loop {
                let mut unseen = Masks::EMPTY;
                board.iter().for_each(|cell| unseen[cell] = digits & !found.candidates[cell]);
                tree.require_one_of(&unseen);
                let Some(solution) = tree.next_solution(&mut self.limits)? else { break };
                found.add(&solution);
            }
        }
        Ok(Candidates::from_fn(|cell| {
            DigitSet::from_bits(if board.contains(cell) { found.candidates[cell] } else { 0 })
        }))
    }

    fn first_two(mut self) -> Result<[Option<Grid>; 2], Stopped> {
        let rules = self.variant.rules();
        let found = race::count(self.level, rules, self.root(), 2, &mut self.limits)?;
        Ok(found.first_two.map(|solution| Some(grid(&solution?, rules.layout().cells()))))
    }

    fn root(&self) -> Masks {
        let (layout, givens) = (self.variant.rules().layout(), self.variant.givens());
        Masks::position(layout.cells(), |cell| {
            let marks = self.marks.as_ref().map_or(layout.digits(), |marks| marks.at(cell));
            (givens.get(cell).map_or(layout.digits(), DigitSet::of) & marks).bits()
        })
    }
}

impl Iterator for Solutions<'_> {
    type Item = Result<Grid, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = if self.stopped { None } else { self.tree.next_solution(&mut self.limits).transpose() }?;
        self.stopped = next.is_err();
        Some(next.inspect(|_| self.tree.skip_solution()).map(|solution| grid(&solution, self.board)))
    }
}

fn grid(solution: &Masks, board: CellSet) -> Grid {
    Grid::from_fn(|cell| DigitSet::from_bits(solution[cell]).first().filter(|_| board.contains(cell)))
}
