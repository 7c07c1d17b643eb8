//! The second stage of a hunt: a best-first search among the neighbours of near misses.

use std::convert::Infallible;
use std::ops::ControlFlow;

use nonet_solver::{Puzzle, Solver};

use crate::distance::measure;
use crate::hunt::{Ending, Hunt};
use crate::neighbours::add_neighbours;
use crate::plan::Plan;
use crate::roll::add_fresh;
use crate::seen::Seen;
use crate::thin::Thinnings;

const POOL_SIZE: usize = 64;
/// How many misses are changed in each round.
const PARENTS: usize = 4;
/// What a miss's way grows by each time that it is changed, so that the search leaves a dead end.
const FATIGUE: u32 = 4;

/// Goes on with a hunt that fresh puzzles did not end.
pub(crate) fn climb(plan: &Plan, solver: Solver, hunt: &mut Hunt) -> Ending {
    let ControlFlow::Break(ending) = search(plan, solver, hunt);
    ending
}

fn search(plan: &Plan, solver: Solver, hunt: &mut Hunt) -> ControlFlow<Ending, Infallible> {
    let mut pool = Pool(Vec::new());
    let (mut candidates, mut alterations) = (Seen::new(), Seen::new());
    if let Some(&(distance, miss)) = hunt.nearest() {
        pool.insert(distance.way, miss);
    }
    loop {
        let mut thinnings = Thinnings::default();
        add_neighbours(plan, solver, &pool.parents(), &mut alterations, &mut hunt.dice, &mut thinnings);
        // Once the pool is worn out, this is where the search starts afresh.
        add_fresh(plan, 0, &mut hunt.dice, &mut thinnings);
        for candidate in thinnings.run(solver, plan.symmetry) {
            let is_new = candidates.insert(candidate.givens());
            let distance = if is_new { measure(plan, &candidate, pool.limit()) } else { None };
            hunt.record(&candidate, distance)?;
            if let Some(distance) = distance {
                pool.insert(distance.way, candidate);
            }
        }
    }
}

/// The misses worth changing, each with its way: the nearest first, and among equals the newest.
struct Pool(Vec<(u32, Puzzle)>);

impl Pool {
    /// The longest way that gets a newcomer in.
    fn limit(&self) -> u32 {
        self.0.get(POOL_SIZE - 1).map_or(u32::MAX, |&(way, _)| way)
    }

    fn insert(&mut self, way: u32, miss: Puzzle) {
        let place = self.0.iter().take_while(|(other, _)| *other < way).count();
        self.0.insert(place, (way, miss));
        self.0.truncate(POOL_SIZE);
    }

    fn parents(&mut self) -> Vec<Puzzle> {
        let nearest: Vec<_> = self.0.drain(..PARENTS.min(self.0.len())).collect();
        for &(way, miss) in &nearest {
            self.insert(way.saturating_add(FATIGUE), miss);
        }
        nearest.into_iter().map(|(_, miss)| miss).collect()
    }
}
