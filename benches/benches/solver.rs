//! Proving uniqueness and counting, on every back end that this processor runs.

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, Throughput};
use nonet_benches::{PuzzleSet, puzzle_sets};
use nonet_board::Grid;
use nonet_solver::{Backend, Outcome, Solver, Verdict};

fn solvers() -> impl Iterator<Item = Solver> {
    Backend::available().flat_map(Solver::with_backend)
}

/// A wrong answer voids a timing: each solution must be valid and keep its givens, and both paths must agree.
fn check(solver: Solver, set: &PuzzleSet) {
    let outcomes = solver.solve_batch(&set.grids);
    for (grid, outcome) in set.grids.iter().zip(&outcomes) {
        let fits = |solution: &Grid| solution.is_solved() && solution.restricted_to(grid.filled()) == *grid;
        assert!(outcome.solution().is_none_or(fits), "wrong solution to {grid}");
        assert_eq!(solver.verdict(grid), outcome.verdict(), "the paths differ on {grid}");
    }
    let verdicts: Vec<Verdict> = outcomes.iter().map(Outcome::verdict).collect();
    assert_eq!(solver.verdict_batch(&set.grids), verdicts);
}

fn prove(criterion: &mut Criterion, set: &PuzzleSet) {
    let mut group = criterion.benchmark_group(format!("prove/{}", set.name));
    group
        .throughput(Throughput::Elements(set.grids.len() as u64))
        .sampling_mode(SamplingMode::Flat)
        .sample_size(10);
    for solver in solvers() {
        let mut checked = None;
        group.bench_function(format!("batch/{}", solver.backend()), |bencher| {
            checked.get_or_insert_with(|| check(solver, set));
            bencher.iter(|| solver.verdict_batch(black_box(&set.grids)));
        });
        group.bench_function(format!("single/{}", solver.backend()), |bencher| {
            checked.get_or_insert_with(|| check(solver, set));
            bencher.iter(|| set.grids.iter().filter(|&grid| solver.verdict(grid) == Verdict::Unique).count());
        });
    }
}

fn count(criterion: &mut Criterion) {
    const LIMIT: u64 = 1_000_000;
    let mut group = criterion.benchmark_group("count");
    group.throughput(Throughput::Elements(LIMIT)).sampling_mode(SamplingMode::Flat).sample_size(10);
    for solver in solvers() {
        group.bench_function(solver.backend().name(), |bencher| {
            bencher.iter(|| assert_eq!(solver.count(black_box(&Grid::EMPTY), LIMIT), LIMIT));
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for set in puzzle_sets() {
        prove(&mut criterion, &set);
    }
    count(&mut criterion);
    criterion.final_summary();
}
