//! The parts of the engine that the public API can't be made to reach.

use fearless_simd::{Level, Simd, u16x32, u32x16};
use nonet_board::{Cell, Grid};

use super::{Descent, Engine, Goal, Kernels, Lanes, Order, Root, Work};
use crate::backtrack::Backtracker;

const LIMIT: u64 = 20;

/// Grids with no, one and many solutions, with their counts.
fn cases() -> Vec<(Grid, u64)> {
    let full = Backtracker::new().solve(&Grid::EMPTY).unwrap();
    let case = |seed: usize| {
        let kept =
            Cell::ALL.into_iter().filter(|cell| (cell.index() * cell.index() + 7) * (seed + 1000) % 101 < 45);
        let mut grid = full.restricted_to(kept.collect());
        if seed.is_multiple_of(3) {
            grid.set(Cell::ALL[seed % 81], full.get(Cell::ALL[seed % 79]));
        }
        (grid, Backtracker::new().solutions(&grid, LIMIT as usize).map_or(0, |found| found.len() as u64))
    };
    let cases: Vec<_> = (0..700).map(case).collect();
    assert!([0, 1, 2, LIMIT].iter().all(|count| cases.iter().any(|case| case.1 == *count)));
    cases
}

struct Checked {
    cases: Vec<(Grid, u64)>,
    started: usize,
    finished: usize,
}

impl Work for Checked {
    fn start(&mut self, root: &mut Root) -> Option<usize> {
        root.set_grid(&self.cases.get(self.started)?.0, None);
        self.started += 1;
        Some(self.started - 1)
    }

    fn finish(&mut self, id: usize, solutions: u64) {
        assert_eq!(solutions, self.cases[id].1, "case {id}");
        self.finished += 1;
    }
}

/// Runs AVX-512's layout on any processor, as several narrower vectors.
#[test]
fn vectors_of_512_bits() {
    fn check<S: Simd>(simd: S) {
        let mut work = Checked { cases: cases(), started: 0, finished: 0 };
        let goal = Goal { limit: LIMIT, order: Order::Fastest, keep_first: false };
        let kernels = Kernels::<S, u32x16<S>, u16x32<S>>::new(simd);
        Lanes::new(Engine(Level::new()), Some(Box::new(kernels)), goal, &mut work).run();
        assert_eq!(work.finished, work.cases.len());

        for (grid, count) in work.cases {
            let (mut descent, mut found) = (Descent::new(Engine(Level::new()).node(grid.values())), 0);
            while found < LIMIT && descent.next_node().is_some() {
                if descent.find_solution::<S, u32x16<S>>(simd, Order::Fastest, &mut { u32::MAX }) {
                    found += 1;
                    descent.skip_node();
                }
            }
            assert_eq!(found, count);
        }
    }
    #[cfg(target_arch = "x86_64")]
    check(Level::new().as_sse2().unwrap());
    #[cfg(not(target_arch = "x86_64"))]
    fearless_simd::dispatch!(Level::new(), simd => check(simd));
}

#[test]
fn lanes_without_the_wide_kernels() {
    let mut work = Checked { cases: cases(), started: 0, finished: 0 };
    let goal = Goal { limit: LIMIT, order: Order::Fastest, keep_first: false };
    Lanes::new(Engine(Level::new()), None, goal, &mut work).run();
    assert_eq!(work.finished, work.cases.len());
}

#[test]
fn the_learning_search_counts_right() {
    for (grid, count) in cases() {
        let engine = Engine(Level::new());
        assert_eq!(engine.search_by_learning(&engine.node(grid.values()), LIMIT).solutions, count);
    }
}
