use std::ops::ControlFlow;

use nonet_solver::Puzzle;

use super::solve::{Halt, OnStep, Solve};
use crate::budget::Budget;
use crate::flow::{CONTINUE, STOP};
use crate::{Position, Rating, Rule, Score};

/// About a millisecond's worth.
const WORK_BETWEEN_REPORTS: u64 = 50_000;

/// Rates `puzzle`, however long that takes: microseconds for most, and a second or so for the hardest known.
///
/// A full grid needs no step, and rates 0.0.
///
/// ```
/// use nonet_logic::{Level, rate};
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let rating = rate(&puzzle);
/// assert_eq!(rating.to_string(), "1.2/1.2/1.2");
/// assert_eq!(rating.level(), Level::Easy);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(puzzle: &Puzzle) -> Rating {
    let mut solve = Solve::new(Position::new(puzzle), Score::MAX);
    // With no cap and an observer that never stops it, the solve cannot fail.
    let _ = solve.run(&mut |_, _| CONTINUE, None);
    solve.rating()
}

/// A [`Rater`] stopped before it knew the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RateError {
    /// The puzzle rates above the cap.
    #[error("the puzzle rates above the cap")]
    AboveCap,
    /// The budget ran out.
    #[error("the budget ran out before the puzzle was rated")]
    OutOfBudget,
    /// The observer asked to stop.
    #[error("the rating was cancelled")]
    Cancelled,
}

/// How far a rating has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    unsolved: usize,
    score: Score,
    work: u64,
}

impl Progress {
    /// The number of cells still empty.
    pub const fn unsolved(self) -> usize {
        self.unsolved
    }

    /// The highest score so far. The rating will be no lower.
    pub const fn score(self) -> Score {
        self.score
    }

    /// The work done so far, in the units of [`Rater::budget`].
    pub const fn work(self) -> u64 {
        self.work
    }
}

/// Rates puzzles within limits. Whenever it gives a rating, that is the one that [`rate`] gives.
///
/// ```
/// use nonet_logic::{Level, RateError, Rater};
///
/// let puzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
/// let rater = Rater::new().cap(*Level::Hard.range().end());
/// assert_eq!(rater.rate(&puzzle), Err(RateError::AboveCap));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rater {
    cap: Score,
    budget: u64,
}

impl Rater {
    /// A rater with no cap and no limit on its work.
    pub const fn new() -> Self {
        Self { cap: Rule::BeyondScale.least_score(), budget: u64::MAX }
    }

    /// Gives up as soon as a puzzle is sure to rate above `cap`. No harder technique is tried.
    #[must_use]
    pub const fn cap(self, cap: Score) -> Self {
        Self { cap, ..self }
    }

    /// Limits the work on each puzzle.
    ///
    /// A unit is one technique tried or about one node of a chain search, and is the same on every machine.
    #[must_use]
    pub const fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Rates `puzzle`.
    ///
    /// # Errors
    ///
    /// [`RateError::AboveCap`] or [`RateError::OutOfBudget`].
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Rating, RateError> {
        self.rate_with(puzzle, |_| ControlFlow::Continue(()))
    }

    /// Rates `puzzle`, and tells `observe` how far it is after about each millisecond of work.
    ///
    /// # Errors
    ///
    /// As [`Rater::rate`], or [`RateError::Cancelled`] once `observe` breaks.
    pub fn rate_with(
        &self,
        puzzle: &Puzzle,
        observe: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Rating, RateError> {
        self.solve(puzzle, observe, None)
    }

    /// As [`Rater::rate_with`], and tells `on_step` of the steps.
    pub(crate) fn solve(
        &self,
        puzzle: &Puzzle,
        mut observe: impl FnMut(Progress) -> ControlFlow<()>,
        on_step: Option<&mut OnStep<'_>>,
    ) -> Result<Rating, RateError> {
        let (mut budget, mut work, mut next_report) = (Budget::new(self.budget), 0, WORK_BETWEEN_REPORTS);
        let mut solve = Solve::new(Position::new(puzzle), self.cap);
        let outcome = solve.run(
            &mut |units, (position, score)| {
                budget.spend(units)?;
                work += units;
                if work >= next_report {
                    next_report = work + WORK_BETWEEN_REPORTS;
                    if observe(Progress { unsolved: position.unsolved().len(), score, work }).is_break() {
                        return STOP;
                    }
                }
                CONTINUE
            },
            on_step,
        );
        match outcome {
            Ok(()) => Ok(solve.rating()),
            Err(Halt::AboveCap) => Err(RateError::AboveCap),
            Err(Halt::Stopped) if budget.is_exhausted() => Err(RateError::OutOfBudget),
            Err(Halt::Stopped) => Err(RateError::Cancelled),
        }
    }
}

impl Default for Rater {
    fn default() -> Self {
        Self::new()
    }
}
