//! Lists of clues as work for the engine.

use std::ops::Range;

use nonet_board::Grid;

use crate::clues::ClueList;
use crate::engine::{Engine, Goal, Order, Root, Work};
use crate::{Outcome, Solutions};

/// Searches the clues at `indices`, with a result for each index.
struct Batch<'a, I, T> {
    engine: Engine,
    list: ClueList<'a>,
    indices: I,
    results: Vec<T>,
}

impl<I: Iterator<Item = usize>, T> Batch<'_, I, T> {
    fn next_root(&mut self, root: &mut Root) -> Option<usize> {
        self.indices.next().inspect(|&index| self.list.load(self.engine, index, root))
    }
}

impl Work for Batch<'_, Range<usize>, u64> {
    fn start(&mut self, root: &mut Root) -> Option<usize> {
        self.next_root(root)
    }

    fn finish(&mut self, index: usize, solutions: u64) {
        self.results[index] = solutions;
    }
}

/// What the searches of one grid have found so far.
#[derive(Clone, Copy)]
enum Progress {
    None,
    One(Grid),
    /// There are several, and the first in reading order is not yet known.
    Several,
    FirstOfSeveral(Grid),
}

impl<I: Iterator<Item = usize>> Work for Batch<'_, I, Progress> {
    fn start(&mut self, root: &mut Root) -> Option<usize> {
        self.next_root(root)
    }

    fn first_solution(&mut self, index: usize, solution: &Grid) {
        self.results[index] = match self.results[index] {
            Progress::Several => Progress::FirstOfSeveral(*solution),
            _ => Progress::One(*solution),
        };
    }

    fn finish(&mut self, index: usize, solutions: u64) {
        if solutions > 1 {
            self.results[index] = Progress::Several;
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
    let mut batch = Batch { engine, list, indices: 0..list.len(), results: vec![Progress::None; list.len()] };
    engine.search_all(Goal { limit: 2, order: Order::Fastest, keep_first: true }, &mut batch);

    // Which of several solutions turns up first depends on the lanes, so those grids go again in reading order.
    let several: Vec<usize> =
        (0..list.len()).filter(|&index| matches!(batch.results[index], Progress::Several)).collect();
    let mut again = Batch { engine, list, indices: several.iter().copied(), results: batch.results };
    engine.search_all(Goal { limit: 1, order: Order::Reading, keep_first: true }, &mut again);

    let outcome = |(index, progress)| match progress {
        Progress::None => Outcome::None,
        Progress::One(solution) => Outcome::Unique(solution),
        Progress::FirstOfSeveral(first) => Outcome::Multiple(first),
        // The few on which that met too many dead ends take the slower way that always ends.
        Progress::Several => {
            Solutions::new(engine, list.root(engine, index)).next().map_or(Outcome::None, Outcome::Multiple)
        }
    };
    again.results.into_iter().enumerate().map(outcome).collect()
}
