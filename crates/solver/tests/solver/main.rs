//! The solver through its public API, on every back end that this processor runs.

mod against_oracle;
mod backtrack;
mod cases;
mod public_sets;

use nonet_solver::board::Grid;
use nonet_solver::{Backend, Solver};

fn solvers() -> impl Iterator<Item = Solver> {
    Backend::available().map(|backend| Solver::with_backend(backend).unwrap())
}

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

const PUZZLE: &str = "
    53..7....
    6..195...
    .98....6.
    8...6...3
    4..8.3..1
    7...2...6
    .6....28.
    ...419..5
    ....8..79";

const SOLUTION: &str = "
    534678912
    672195348
    198342567
    859761423
    426853791
    713924856
    961537284
    287419635
    345286179";
