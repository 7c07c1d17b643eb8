//! Solving under any [`Rules`](nonet_rules::Rules): killers, jigsaws, thermometers and the rest.
//!
//! ```
//! use nonet_solver::rules::Variant;
//! use nonet_solver::variant::Search;
//!
//! let puzzle: Variant = "sudoku4+thermometer:r1c1r1c2r1c3r1c4".parse()?;
//! assert_eq!(Search::new(&puzzle).count(1000)?, 12);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// There are two searches. `learning` takes any rules, `lanes` takes the usual ones and is faster, and `race` runs both.
//
// What touches a vector is `#[inline(always)]`, so that it is compiled for the instruction set that `dispatch!` chose.
// Large functions with several callers enter it again by `vectorize`, to be compiled only once.

pub mod backtrack;
mod cell_lists;
mod cell_masks;
mod equation;
mod found;
mod grouped_sum;
mod implied;
mod lanes;
mod learning;
mod leftovers;
mod limits;
mod mask;
mod pair_table;
mod peers;
mod per_digit;
pub(crate) mod puzzle;
mod race;
mod search;
#[cfg(test)]
mod tests;

pub use limits::Stopped;
pub use search::{Search, Solutions};
