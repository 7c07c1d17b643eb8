#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod alternation;
mod budget;
mod forcing;
mod hinter;
mod link;
mod pattern;
mod position;
mod rating;
mod scan;
mod sketch;
mod sort;
mod step;
mod technique;
mod technique_set;
mod techniques;
mod words;

pub use hinter::{HintError, Hinter, Path};
pub use link::{Link, Node, Strength};
/// The crate nonet-board, whose types this one takes and gives.
pub use nonet_board as board;
/// The crate nonet-solver, whose types this one takes and gives.
pub use nonet_solver as solver;
#[doc(no_inline)]
pub use nonet_solver::Puzzle;
pub use position::{Position, PositionError};
pub use rating::{
    Level, ParseLevelError, ParseRuleError, ParseScoreError, Progress, RateError, Rater, Rating, Rule, Score,
    rate,
};
pub use step::{Role, Stage, Step};
pub use technique::{ParseTechniqueError, Technique};
pub use technique_set::TechniqueSet;
