//! The second stage of a hunt: a best-first search among the neighbours of near misses.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;
use std::ops::ControlFlow;

use nonet_board::Grid;
use nonet_solver::{Puzzle, Solver};

use crate::distance::Distance;
use crate::hunt::{Ending, Hunt};
use crate::neighbours::add_neighbours;
use crate::plan::Plan;
use crate::roll::add_fresh;
use crate::thin::Thinnings;

const MOST_SEEN: usize = 1 << 14;

/// The near misses worth changing, the nearest first and among equals the newest.
#[derive(Default)]
struct Pool {
    misses: BTreeMap<(Distance, Reverse<u64>), Puzzle>,
    seen: BTreeSet<Grid>,
}

impl Pool {
    /// The greatest distance that gets a newcomer in.
    fn limit(&self) -> Distance {
        let farthest = self.misses.last_key_value().filter(|_| self.misses.len() >= 64);
        farthest.map_or(Distance::MAX, |((distance, _), _)| *distance)
    }

    fn is_new(&mut self, candidate: &Puzzle) -> bool {
        if self.seen.len() >= MOST_SEEN {
            self.seen.clear();
            self.seen.extend(self.misses.values().map(|miss| *miss.givens()));
        }
        self.seen.insert(*candidate.givens())
    }

    fn insert(&mut self, distance: Distance, age: u64, miss: Puzzle) {
        self.misses.insert((distance, Reverse(age)), miss);
        if self.misses.len() > 64 {
            self.misses.pop_last();
        }
    }

    /// The nearest misses. Each falls back a little, so that the search leaves a dead end.
    fn parents(&mut self) -> Vec<Puzzle> {
        let nearest: Vec<_> = (0..4).map_while(|_| self.misses.pop_first()).collect();
        for &((distance, Reverse(age)), miss) in &nearest {
            self.insert(distance + 2, age, miss);
        }
        nearest.into_iter().map(|(_, miss)| miss).collect()
    }
}

/// Goes on with a hunt that fresh puzzles did not end.
pub(crate) fn climb(plan: &Plan, solver: Solver, hunt: &mut Hunt) -> Ending {
    let ControlFlow::Break(ending) = search(plan, solver, hunt);
    ending
}

fn search(plan: &Plan, solver: Solver, hunt: &mut Hunt) -> ControlFlow<Ending, Infallible> {
    let mut pool = Pool::default();
    if let Some(&(distance, miss)) = hunt.nearest() {
        pool.insert(distance, 0, miss);
    }
    loop {
        let mut thinnings = Thinnings::default();
        add_neighbours(plan, solver, &pool.parents(), &mut hunt.dice, &mut thinnings);
        add_fresh(plan, 0, &mut hunt.dice, &mut thinnings);
        for candidate in thinnings.run(solver) {
            let distance = pool.is_new(&candidate).then(|| plan.distance(&candidate, pool.limit())).flatten();
            hunt.record(&candidate, distance)?;
            if let Some(distance) = distance {
                pool.insert(distance, hunt.tried(), candidate);
            }
        }
    }
}
