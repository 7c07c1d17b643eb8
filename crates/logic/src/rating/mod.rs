//! Ratings on the Sudoku Explainer 1.2.1 scale: the shared techniques, in that program's order and with its quirks.

mod basic;
mod direct;
mod exclusion;
mod lookahead;
mod order;
mod rater;
mod singles;
mod solve;
mod uniqueness;

pub use rater::{Progress, RateError, Rater, rate};
