//! Ratings on the Sudoku Explainer 1.2.1 scale: the shared techniques, in that program's order and with its quirks.

mod basic;
mod direct;
mod exclusion;
mod ladder;
mod level;
mod rater;
mod rule;
mod score;
#[cfg(feature = "serde")]
mod serde_impls;
mod uniqueness;

use std::fmt;

pub use level::{Level, ParseLevelError};
pub use rater::{Progress, RateError, Rater, rate};
pub use rule::{ParseRuleError, Rule};
pub use score::{ParseScoreError, Score};

use crate::pattern::Conclusion;

/// How hard a puzzle is. It is written `ER/EP/ED`, such as `7.2/1.5/1.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rating {
    er: Score,
    ep: Score,
    ed: Score,
    hardest: Rule,
}

impl Rating {
    /// The rating proper: the score of the hardest step.
    pub const fn er(self) -> Score {
        self.er
    }

    /// The "pearl" rating: the highest score up to the first step that places a digit.
    pub const fn ep(self) -> Score {
        self.ep
    }

    /// The "diamond" rating: the score of the first step.
    pub const fn ed(self) -> Score {
        self.ed
    }

    /// The level that [`Rating::er`] falls in.
    pub fn level(self) -> Level {
        Level::of(self.er)
    }

    /// The rule of the first step that scores [`Rating::er`].
    pub const fn hardest(self) -> Rule {
        self.hardest
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}/{}/{}", self.er, self.ep, self.ed))
    }
}

/// A step as the scale sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub(crate) rule: Rule,
    pub(crate) score: Score,
    pub(crate) conclusion: Conclusion,
}

impl Move {
    /// A step of a rule that has one score.
    const fn of(rule: Rule, conclusion: Conclusion) -> Self {
        Self { rule, score: rule.least_score(), conclusion }
    }
}
