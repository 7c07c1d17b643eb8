//! The parts of the engine that the public API can't be made to reach.

use fearless_simd::{Level, Simd, u32x16};
use nonet_board::{Cell, Grid};

use super::{Descent, Engine, Goal, Lanes, Node, Order, Work};
use crate::backtrack::Backtracker;

const LIMIT: u64 = 20;

/// Grids with no, one and many solutions, with their counts.
fn cases() -> Vec<(Node, u64)> {
    let full = Backtracker::new().solve(&Grid::EMPTY).unwrap();
    let case = |seed: usize| {
        let kept =
            Cell::ALL.into_iter().filter(|cell| (cell.index() * cell.index() + 7) * (seed + 1000) % 101 < 45);
        let mut grid = full.restricted_to(kept.collect());
        if seed.is_multiple_of(3) {
            grid.set(Cell::ALL[seed % 81], full.get(Cell::ALL[seed % 79]));
        }
        let mut root = Node::EMPTY;
        Engine(Level::new()).load(&grid, &mut root);
        (root, Backtracker::new().solutions(&grid, LIMIT as usize).map_or(0, |found| found.len() as u64))
    };
    let cases: Vec<_> = (0..700).map(case).collect();
    assert!([0, 1, 2, LIMIT].iter().all(|count| cases.iter().any(|case| case.1 == *count)));
    cases
}

struct Checked {
    cases: Vec<(Node, u64)>,
    started: usize,
    finished: usize,
}

impl Work for Checked {
    fn start(&mut self, root: &mut Node) -> Option<usize> {
        *root = self.cases.get(self.started)?.0;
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
        Lanes::<S, u32x16<S>>::new(
            simd,
            Goal { limit: LIMIT, order: Order::Fastest, keep_first: false },
            &mut work,
        )
        .run();
        assert_eq!(work.finished, work.cases.len());

        for (root, count) in work.cases {
            let (mut descent, mut found) = (Descent::new(root), 0);
            while found < LIMIT
                && descent.find_solution::<S, u32x16<S>>(simd, Order::Fastest, &mut { u32::MAX })
            {
                found += 1;
                descent.skip_node();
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
fn the_learning_search_counts_right() {
    for (root, count) in cases() {
        assert_eq!(Engine(Level::new()).search_by_learning(&root, LIMIT).solutions, count);
    }
}
