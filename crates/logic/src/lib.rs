#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod area;
mod argument;
mod budget;
mod chain_search;
mod clues;
mod conclusion;
mod description;
mod effort;
mod eureka;
mod finders;
mod flow;
mod forcing;
mod geometry;
mod grade;
mod grader;
mod hinter;
mod link;
mod masks;
mod narrowing;
mod pairs;
mod pattern;
mod position;
mod ranking;
mod rating;
mod role;
mod scale;
mod scan;
mod short_path;
mod step;
mod technique;
mod technique_set;
mod techniques;
mod tier;
mod trial;
mod variant;
mod words;

pub use area::Area;
#[doc(hidden)]
pub use effort::model as effort_model;
pub use effort::{Effort, effort};
pub use grade::Grade;
pub use grader::Grader;
pub use hinter::{HintError, Hinter, Path};
pub use link::{Link, Node, Strength};
/// The crate nonet-board, whose types this one takes and gives.
pub use nonet_board as board;
/// The crate nonet-rules, whose types this one takes.
pub use nonet_rules as rules;
/// The crate nonet-solver, whose types this one takes and gives.
pub use nonet_solver as solver;
#[doc(no_inline)]
pub use nonet_solver::{Puzzle, VariantPuzzle};
pub use position::{Position, PositionError};
pub use rating::{Progress, RateError, Rater, rate};
pub use role::Role;
pub use scale::{Level, ParseLevelError, ParseRuleError, ParseScoreError, Rating, Rule, Score};
pub use step::{Stage, Step};
pub use technique::{ParseTechniqueError, Technique};
pub use technique_set::TechniqueSet;
