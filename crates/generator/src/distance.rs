//! How far a candidate is from the target. The search follows this downhill, and 0 is a hit.

use std::ops::RangeInclusive;

use nonet_logic::{Hinter, Position, Rater, Score, Technique, TechniqueSet};
use nonet_solver::Puzzle;

use crate::plan::Plan;

pub(crate) type Distance = u32;

const PER_EXTRA_CLUE: Distance = 32;
const PER_MISSING_CLUE: Distance = 8;
const WRONG_RATING: Distance = 32;

impl Plan {
    /// The distance of `puzzle`, or `None` if it is over `limit`.
    pub(crate) fn distance(&self, puzzle: &Puzzle, limit: Distance) -> Option<Distance> {
        let within_limit = |distance| (distance <= limit).then_some(distance);
        let clues = puzzle.givens().filled().len();
        let extra = clues.saturating_sub(*self.clues.end()) as Distance;
        let missing = self.clues.start().saturating_sub(clues) as Distance;
        let mut distance = within_limit(extra * PER_EXTRA_CLUE + missing * PER_MISSING_CLUE)?;
        if let Some(technique) = self.technique {
            distance = within_limit(distance + from_technique(puzzle, technique))?;
        }
        if let Some(ratings) = &self.ratings {
            distance = within_limit(distance + from_ratings(puzzle, ratings))?;
        }
        Some(distance)
    }
}

fn from_ratings(puzzle: &Puzzle, ratings: &RangeInclusive<Score>) -> Distance {
    let (easiest, hardest) = (*ratings.start(), *ratings.end());
    let has_no_end = hardest == Score::MAX;
    // The rating itself is dear to find. That it is above the cap is often all that counts.
    let cap = if has_no_end { Score::from_tenths(easiest.tenths() - 1) } else { hardest };
    match Rater::new().cap(cap).rate(puzzle) {
        Ok(rating) if rating.er() >= easiest => 0,
        Ok(rating) => WRONG_RATING + Distance::from(easiest.tenths() - rating.er().tenths()),
        Err(_) if has_no_end => 0,
        Err(_) => WRONG_RATING,
    }
}

fn from_technique(puzzle: &Puzzle, wanted: Technique) -> Distance {
    match Hinter::new().techniques(TechniqueSet::up_to(wanted)).techniques_used(&Position::new(puzzle)) {
        Ok(used) if used.contains(wanted) => 0,
        Ok(_) => 64,
        Err(_) => 32,
    }
}
