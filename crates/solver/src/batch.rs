//! Lists of clues as work for the engine.

use std::ops::Range;

use nonet_board::Grid;

use crate::clues::ClueList;
use crate::engine::{Engine, Goal, Node, Order, Work};
use crate::{Outcome, Solutions};

/// Searches the clues at `indices`, with a result for each index.
struct Batch<'a, I, T> {
    engine: Engine,
    list: ClueList<'a>,
    indices: I,
    results: Vec<T>,
}

impl<I: Iterator<Item = usize>, T> Batch<'_, I, T> {
    fn next_root(&mut self, root: &mut Node) -> Option<usize> {
        self.indices.next().inspect(|&index| self.list.load(self.engine, index, root))
    }
}

impl Work for Batch<'_, Range<usize>, u64> {
    fn start(&mut self, root: &mut Node) -> Option<usize> {
        self.next_root(root)
    }

    fn finish(&mut self, index: usize, solutions: u64) {
        self.results[index] = solutions;
    }
}

impl<I: Iterator<Item = usize>> Work for Batch<'_, I, Outcome> {
    fn start(&mut self, root: &mut Node) -> Option<usize> {
        self.next_root(root)
    }

    fn first_solution(&mut self, index: usize, solution: &Grid) {
        match &mut self.results[index] {
            Outcome::Multiple(first) => *first = *solution,
            outcome => *outcome = Outcome::Unique(*solution),
        }
    }

    fn finish(&mut self, index: usize, solutions: u64) {
        if solutions > 1 {
            self.results[index] = Outcome::Multiple(Grid::EMPTY);
        }
    }
}

pub(crate) fn count(engine: Engine, list: ClueList<'_>, limit: u64) -> Vec<u64> {
    let mut batch = Batch { engine, list, indices: 0..list.len(), results: vec![0; list.len()] };
    if limit > 0 {
        engine.search_all(Goal { limit, order: Order::Fastest, keep_first: false }, &mut batch);
    }
    batch.results
}

pub(crate) fn solve(engine: Engine, list: ClueList<'_>) -> Vec<Outcome> {
    let mut batch = Batch { engine, list, indices: 0..list.len(), results: vec![Outcome::None; list.len()] };
    engine.search_all(Goal { limit: 2, order: Order::Fastest, keep_first: true }, &mut batch);

    // Which of several solutions turns up first depends on the lanes, so those grids go again in reading order.
    let several: Vec<usize> =
        (0..list.len()).filter(|&index| matches!(batch.results[index], Outcome::Multiple(_))).collect();
    let mut again = Batch { engine, list, indices: several.iter().copied(), results: batch.results };
    engine.search_all(Goal { limit: 1, order: Order::Reading, keep_first: true }, &mut again);

    // The few on which that ran out of patience take the slower, surer way.
    let mut outcomes = again.results;
    for index in several {
        if let Outcome::Multiple(first @ Grid::EMPTY) = &mut outcomes[index] {
            *first = Solutions::new(engine, list.root(engine, index)).next().unwrap_or_default();
        }
    }
    outcomes
}
