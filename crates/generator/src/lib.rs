#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod climb;
mod dice;
mod distance;
mod error;
mod fill;
mod generator;
mod hunt;
mod neighbours;
mod plan;
mod puzzles;
mod roll;
mod scale;
mod seen;
mod target;
mod thin;
mod toughness;

use dice::Key;
pub use error::{OutOfBudget, TargetError};
pub use generator::Generator;
/// The crate nonet-board, whose types this one takes and gives.
pub use nonet_board as board;
#[doc(no_inline)]
pub use nonet_board::{Grid, Symmetry, Transform};
/// The crate nonet-logic, whose types this one takes and gives.
pub use nonet_logic as logic;
#[doc(no_inline)]
pub use nonet_logic::{Level, Score, Technique};
/// The crate nonet-solver, whose types this one takes and gives.
pub use nonet_solver as solver;
#[doc(no_inline)]
pub use nonet_solver::Puzzle;
pub use puzzles::Puzzles;
pub use target::Target;

/// The first puzzle of this level and seed.
pub fn puzzle(level: Level, seed: u64) -> Puzzle {
    unfailing(level, seed).puzzle(1).unwrap_or_else(|never| *never.nearest())
}

/// The puzzles of this level and seed, without end.
pub fn puzzles(level: Level, seed: u64) -> impl Iterator<Item = Puzzle> {
    unfailing(level, seed).puzzles(..).flatten()
}

/// The full grid with this number among those of `seed`.
pub fn solved_grid(seed: u64, number: u64) -> Grid {
    fill::full_grid(&mut Key::new(seed, "solved").dice(number))
}

/// The random transform with this number among those of `seed`. It shuffles a puzzle into an equivalent one.
pub fn transform(seed: u64, number: u64) -> Transform {
    Transform::from_number(Key::new(seed, "transform").dice(number).throw().0)
}

/// Every level is common, so with no limit on its budget a generator always finds one.
fn unfailing(level: Level, seed: u64) -> Generator {
    Generator::new(level, seed).expect("a level alone is never refused").budget(u64::MAX)
}
