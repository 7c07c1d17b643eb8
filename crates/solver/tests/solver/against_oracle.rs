//! Seeded property tests that hold every path of every back end to the backtracker.

use nonet_solver::backtrack::{BacktrackError, Backtracker};
use nonet_solver::board::{Candidates, Cell, CellSet, Digit, Grid, Symmetry};
use nonet_solver::{Clues, Outcome, Solver, Thinning};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::solvers;

const LIMIT: usize = 12;

fn oracle(grid: &Grid, limit: usize) -> Vec<Grid> {
    match Backtracker::new().solutions(grid, limit) {
        Err(BacktrackError::Conflict(_)) => Vec::new(),
        solutions => solutions.unwrap(),
    }
}

fn cells() -> impl Strategy<Value = Vec<Cell>> {
    Just(Cell::ALL.to_vec()).prop_shuffle()
}

fn candidate() -> impl Strategy<Value = (Cell, Digit)> {
    (0..81_usize, 0..9_usize).prop_map(|(cell, digit)| (Cell::ALL[cell], Digit::ALL[digit]))
}

/// The boxes on the diagonal share no house, so any digits in them start a full grid.
fn full_grids() -> impl Strategy<Value = Grid> {
    prop::collection::vec(Just(Digit::ALL.to_vec()).prop_shuffle(), 3).prop_map(|boxes| {
        let mut grid = Grid::EMPTY;
        for (corner, digits) in [0, 40, 80].into_iter().zip(boxes) {
            for (&cell, digit) in Cell::ALL[corner].block().members().iter().zip(digits) {
                grid.set(cell, digit);
            }
        }
        oracle(&grid, 1)[0]
    })
}

fn thinned_grids(clues: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Grid> {
    (full_grids(), cells(), clues)
        .prop_map(|(full, cells, n)| full.restricted_to(cells.into_iter().take(n).collect()))
}

/// Proper and improper grids. An extra digit makes some clash, and others unsolvable with no clash.
fn any_grids() -> impl Strategy<Value = Grid> {
    let clues = prop_oneof![4 => thinned_grids(28..=45), 1 => thinned_grids(70..=81)];
    (clues, prop::option::of(candidate())).prop_map(|(mut grid, extra)| {
        extra.into_iter().for_each(|(cell, digit)| grid.set(cell, digit));
        grid
    })
}

/// `expected` has the first `LIMIT` solutions of each.
fn check<C: Clues + std::fmt::Debug>(solver: Solver, batch: &[C], expected: &[Vec<Grid>]) {
    let outcome = |solutions: &Vec<Grid>| match solutions[..] {
        [] => Outcome::None,
        [only] => Outcome::Unique(only),
        [first, ..] => Outcome::Multiple(first),
    };
    for (clues, expected) in batch.iter().zip(expected) {
        assert_eq!(solver.solve(clues), outcome(expected), "{solver:?} on {clues:?}");
        assert_eq!(solver.verdict(clues), outcome(expected).verdict(), "{solver:?} on {clues:?}");
        assert_eq!(solver.count(clues, LIMIT as u64), expected.len() as u64, "{solver:?} on {clues:?}");
        assert_eq!(
            &solver.solutions(clues).take(LIMIT).collect::<Vec<_>>(),
            expected,
            "{solver:?} on {clues:?}"
        );
    }
    // The size of a batch decides which kernels run.
    for size in [3, 40, batch.len()] {
        for (batch, expected) in batch.chunks(size).zip(expected.chunks(size)) {
            assert_eq!(
                solver.solve_batch(batch),
                expected.iter().map(outcome).collect::<Vec<_>>(),
                "{solver:?}"
            );
            let counts: Vec<u64> = expected.iter().map(|solutions| solutions.len() as u64).collect();
            assert_eq!(solver.count_batch(batch, LIMIT as u64), counts, "{solver:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(9),
        cases: 2,
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn grids(grids in prop::collection::vec(any_grids(), 600)) {
        let expected: Vec<_> = grids.iter().map(|grid| oracle(grid, LIMIT)).collect();
        for count in [0, 1, 2, LIMIT] {
            prop_assert!(expected.iter().any(|solutions| solutions.len() == count));
        }
        solvers().for_each(|solver| check(solver, &grids, &expected));
    }

    #[test]
    fn pencil_marks(cases in prop::collection::vec((thinned_grids(32..=40), prop::collection::vec(candidate(), 0..20)), 300)) {
        let (mut batch, mut expected) = (Vec::new(), Vec::new());
        for (grid, struck) in cases {
            let mut marks = Candidates::from_grid(&grid);
            struck.iter().filter(|(cell, _)| grid.get(*cell).is_none()).for_each(|&(cell, digit)| marks.remove(cell, digit));
            let allowed = |solution: &Grid| solution.digits().all(|(cell, digit)| marks.contains(cell, digit));
            expected.push(oracle(&grid, usize::MAX).into_iter().filter(allowed).take(LIMIT).collect());
            batch.push(marks);
        }
        solvers().for_each(|solver| check(solver, &batch, &expected));
    }

    #[test]
    fn large_counts(grid in thinned_grids(24..=24)) {
        let all = oracle(&grid, 200_000);
        for solver in solvers() {
            prop_assert_eq!(solver.count(&grid, 200_000), all.len() as u64);
            prop_assert!(solver.solutions(&grid).take(2000).eq(all.iter().copied().take(2000)));
        }
    }

    #[test]
    fn large_counts_under_pencil_marks(grid in thinned_grids(24..=24), struck in prop::collection::vec(candidate(), 5)) {
        let mut marks = Candidates::from_grid(&grid);
        struck.iter().filter(|(cell, _)| grid.get(*cell).is_none()).for_each(|&(cell, digit)| marks.remove(cell, digit));
        let allowed = |solution: &&Grid| solution.digits().all(|(cell, digit)| marks.contains(cell, digit));
        let count = oracle(&grid, usize::MAX).iter().filter(allowed).count() as u64;
        prop_assert!(count > 100);
        for solver in solvers() {
            prop_assert_eq!(solver.count(&marks, u64::MAX), count);
        }
    }

    #[test]
    fn minimizing(cases in prop::collection::vec((full_grids(), cells(), 0..40_usize), 160)) {
        let (mut thinnings, mut expected) = (Vec::new(), Vec::new());
        for (number, (full, order, least)) in cases.iter().enumerate() {
            let symmetry = Symmetry::ALL.get(number % 13).copied().unwrap_or(Symmetry::None);
            let thin = |grid: Grid, order: &[Cell]| order.iter().fold(grid, |grid, &cell| {
                let thinner = grid.restricted_to(!symmetry.group_of(cell));
                let proper = thinner.filled().len() >= *least && nonet_solver::count(&thinner, 2) == 1;
                if proper { thinner } else { grid }
            });
            // Every other one starts from a grid that is no longer full.
            let (done, order) = order.split_at(number % 2 * 30);
            let start = thin(*full, done);
            thinnings.push(Thinning::new(start, order).symmetry(symmetry).min_clues(*least));
            expected.push(thin(start, order));
        }
        for solver in solvers() {
            prop_assert_eq!(&solver.minimize_batch(&thinnings), &expected);
            for few in [2, 20] {
                prop_assert_eq!(&solver.minimize_batch(&thinnings[..few]), &expected[..few]);
            }
        }
    }

    #[test]
    fn minimizing_with_several_solutions(cases in prop::collection::vec((thinned_grids(24..=30), cells()), 60)) {
        let thin = |(grid, order): &(Grid, Vec<Cell>)| order.iter().fold(*grid, |grid, &cell| {
            let thinner = grid.restricted_to(!CellSet::of(cell));
            let mut others = Candidates::from_grid(&thinner);
            grid.get(cell).inspect(|&digit| others.remove(cell, digit));
            if nonet_solver::count(&others, 1) == 0 { thinner } else { grid }
        });
        let expected: Vec<Grid> = cases.iter().map(thin).collect();
        let thinnings: Vec<_> = cases.iter().map(|(grid, order)| Thinning::new(*grid, order)).collect();
        for solver in solvers() {
            prop_assert_eq!(&solver.minimize_batch(&thinnings), &expected);
        }
    }
}
