//! A simulated player, who places singles in a random order and is slower the fewer are in view.
//!
//! Where no single is left, the player takes the steps of the rating. Hints play no part, so new techniques change no
//! effort. This module is public only for the example `fit_effort`, and is no part of the promised API.

use std::ops::ControlFlow;

use nonet_board::{Candidate, Cell, House, HouseKind, HouseSet};
use nonet_solver::Puzzle;

use crate::conclusion::Conclusion;
use crate::flow::CONTINUE;
use crate::techniques::single::{self, HiddenSingle, NakedSingle};
use crate::{Position, Progress, RateError, Rater, Rating, Rule, Score};

/// How many times the puzzle is played.
const WALKS: u32 = 12;

/// The odds that the player takes a single: one in a box or a nearly full house, one in a line, or a naked one.
const OBVIOUS_ODDS: u32 = 25;
const LINE_ODDS: u32 = 5;
const NAKED_ODDS: u32 = 2;

/// A step that scores 7.0 takes half a minute beyond the search, and each further point doubles that.
///
/// This is assumed and not fitted, because the players' data has hardly any such step.
const REASONING_A_MINUTE: f64 = 2.0 * reasoning(Score::from_tenths(70)) as f64;

const fn reasoning(score: Score) -> u64 {
    (10 + score.tenths() as u64 % 10) << (score.tenths() / 10)
}

/// The fitted constants.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// Minutes for each empty cell, however easy.
    pub per_blank: f64,
    /// Minutes to find a move on an empty board, at a total visibility of 1.
    pub search: f64,
    /// The visibility that is left when there is no single.
    pub floor: f64,
}

impl Weights {
    /// From `fit_effort` on Sheng-Wei Wang's Cloud Sudoku data (CC0).
    pub const FITTED: Self = Self { per_blank: 0.0677, search: 2.62, floor: 0.474 };
}

/// What the player sees before a move that has to be searched for.
#[derive(Clone, Copy, Debug)]
struct Turn {
    blanks: f32,
    visibility: f32,
}

/// The record of all the walks through a puzzle. It does not depend on the [`Weights`].
#[derive(Clone, Debug)]
pub struct Play {
    blanks: usize,
    turns: Vec<Turn>,
    /// The sum of the [`reasoning`] of the steps taken.
    reasoning: u64,
}

impl Play {
    /// Plays `puzzle`, however long its rating takes.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::rated(&Rater::new(), puzzle, |_| CONTINUE).expect("nothing limits the rater").1
    }

    pub(super) fn rated(
        rater: &Rater,
        puzzle: &Puzzle,
        observe: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(Rating, Self), RateError> {
        let mut steps = Vec::new();
        let mut on_step = |score, conclusions: &[Conclusion]| {
            if score >= Rule::DirectPointing.least_score() {
                steps.extend(conclusions.iter().map(|&conclusion| (score, conclusion)));
            }
        };
        let rating = rater.solve(puzzle, observe, Some(&mut on_step))?;
        let start = Position::new(puzzle);
        let mut play = Self { blanks: start.unsolved().len(), turns: Vec::new(), reasoning: 0 };
        let mut random = 0;
        for _ in 0..WALKS {
            play.walk(start.clone(), &steps, &mut random);
        }
        Ok((rating, play))
    }

    /// Plays to the end. `steps` are those of the rating, but for hidden singles.
    fn walk(&mut self, mut position: Position, steps: &[(Score, Conclusion)], random: &mut u64) {
        let (mut steps, mut singles) = (steps.iter(), Vec::new());
        let (mut last_digit, mut was_stuck) = (None, false);
        while !position.is_solved() {
            let turn = look(&position, &mut singles);
            // Players go on with a digit while they can, which takes no search.
            let goes_on = singles.iter().any(|(single, _)| Some(single.digit) == last_digit);
            let is_still_stuck = was_stuck && singles.is_empty();
            if !goes_on && !is_still_stuck {
                self.turns.push(turn);
            }
            was_stuck = singles.is_empty();
            if let Some(single) = draw(&singles, random) {
                position.place(single);
                last_digit = Some(single.digit);
                continue;
            }
            let before = position.clone();
            let Some(&(score, _)) = steps.find(|(_, conclusion)| {
                conclusion.apply_to(&mut position);
                position != before
            }) else {
                return;
            };
            self.reasoning += reasoning(score);
        }
    }

    /// The mean time of the walks.
    pub fn minutes(&self, weights: &Weights) -> f64 {
        let search = |turn: &Turn| f64::from(turn.blanks) / (f64::from(turn.visibility) + weights.floor);
        let searching = weights.search * self.turns.iter().map(search).sum::<f64>() / Cell::ALL.len() as f64;
        let reasoning = self.reasoning as f64 / REASONING_A_MINUTE;
        weights.per_blank * self.blanks as f64 + (searching + reasoning) / f64::from(WALKS)
    }
}

/// Lists the singles of `position` with their odds, each once for every way to see it.
///
/// A hidden single has a visibility of 1. A naked one has less, by the square of the blanks in its fullest house.
fn look(position: &Position, singles: &mut Vec<(Candidate, u32)>) -> Turn {
    let mut turn = Turn { blanks: position.unsolved().len() as f32, visibility: 0.0 };
    let blanks_in = |house: House| (house.cells() & position.unsolved()).len();
    singles.clear();
    let mut add = |single: Candidate, visibility: f32, is_obvious: bool, odds: u32| {
        turn.visibility += visibility;
        singles.push((single, if is_obvious { OBVIOUS_ODDS } else { odds }));
        CONTINUE
    };
    let _ = single::last_places(position, HouseSet::ALL, &mut |HiddenSingle { candidate, house }| {
        add(candidate, 1.0, house.kind() == HouseKind::Box || blanks_in(house) <= 2, LINE_ODDS)
    });
    let _ = single::naked(position, &mut |NakedSingle(candidate)| {
        let blanks = candidate.cell.houses().into_iter().map(blanks_in).fold(usize::MAX, usize::min);
        add(candidate, 1.0 / blanks.pow(2) as f32, blanks <= 2, NAKED_ODDS)
    });
    turn
}

/// One of `singles` by their odds. `random` is the state of Knuth's linear congruential generator.
fn draw(singles: &[(Candidate, u32)], random: &mut u64) -> Option<Candidate> {
    *random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    let total: u32 = singles.iter().map(|(_, odds)| odds).sum();
    let (drawn, mut passed) = (((*random >> 32) * u64::from(total)) >> 32, 0);
    let found = singles.iter().find(|&&(_, odds)| {
        passed += u64::from(odds);
        passed > drawn
    });
    found.map(|&(single, _)| single)
}
