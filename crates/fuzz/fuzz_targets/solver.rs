#![no_main]

use nonet_board::{Candidates, Cell, Digit, Grid};
use nonet_solver::backtrack::{BacktrackError, Backtracker};
use nonet_solver::{Backend, Clues, Outcome, Solver};

const FULL: &[u8; 81] = b"751968324693724581284153976942875613178639245365412897826541739519387462437296158";
const MOST_SOLUTIONS: usize = 24;
/// Grids that the backtracker finds too long are passed over.
const BUDGET: u64 = 100_000;

/// Pairs of bytes are changes to a full grid, which keeps most inputs near the edge between one solution and none or
/// several: a cell, and whether to blank it, to set a digit, or to strike a candidate.
fn changed(changes: &[[u8; 2]]) -> (Grid, Candidates) {
    let (mut grid, mut allowed) = (Grid::from_line(FULL).unwrap(), Candidates::ALL);
    for &[cell, change] in changes {
        let (cell, digit) = (Cell::ALL[usize::from(cell) % 81], Digit::ALL[usize::from(change) % 9]);
        match change {
            ..220 => grid.set(cell, None),
            220..238 => grid.set(cell, digit),
            238.. => allowed.remove(cell, digit),
        }
    }
    (grid, Candidates::from_grid(&grid) & allowed)
}

fn all_solutions(grid: &Grid) -> Option<Vec<Grid>> {
    match Backtracker::new().budget(BUDGET).solutions(grid, MOST_SOLUTIONS) {
        Err(BacktrackError::Conflict(_)) => Some(Vec::new()),
        solutions => solutions.ok(),
    }
}

fn agrees<C: Clues + Copy>(solver: Solver, cases: &[(C, Vec<Grid>)]) {
    let batch: Vec<C> = cases.iter().map(|&(clues, _)| clues).collect();
    let limit = MOST_SOLUTIONS as u64;
    let (outcomes, verdicts, counts) =
        (solver.solve_batch(&batch), solver.verdict_batch(&batch), solver.count_batch(&batch, limit));
    for (index, (clues, solutions)) in cases.iter().enumerate() {
        let outcome = match solutions[..] {
            [] => Outcome::None,
            [only] => Outcome::Unique(only),
            [first, ..] => Outcome::Multiple(first),
        };
        let expected = (outcome, outcome.verdict(), solutions.len() as u64);
        assert_eq!((outcomes[index], verdicts[index], counts[index]), expected);
        if index + 1 == cases.len() {
            assert_eq!((solver.solve(clues), solver.verdict(clues), solver.count(clues, limit)), expected);
            assert_eq!(solver.solutions(clues).take(MOST_SOLUTIONS).collect::<Vec<_>>(), *solutions);
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let changes = &bytes.as_chunks().0[..bytes.len().min(400) / 2];
    // The batch is the grid as it stands at each of the last few changes.
    let (mut from_givens, mut from_marks) = (Vec::new(), Vec::new());
    for length in changes.len().saturating_sub(bytes.len() % 37)..=changes.len() {
        let (grid, marks) = changed(&changes[..length]);
        let Some(solutions) = all_solutions(&grid) else { continue };
        if solutions.len() < MOST_SOLUTIONS {
            let is_allowed =
                |solution: &Grid| solution.digits().all(|(cell, digit)| marks.contains(cell, digit));
            from_marks.push((marks, solutions.iter().copied().filter(is_allowed).collect()));
        }
        from_givens.push((grid, solutions));
    }
    for backend in Backend::available() {
        let solver = Solver::with_backend(backend).unwrap();
        agrees(solver, &from_givens);
        agrees(solver, &from_marks);
    }
});
