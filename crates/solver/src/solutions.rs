use std::iter::FusedIterator;

use nonet_board::Grid;

use crate::Solver;
use crate::engine::Node;

/// Every solution of a grid, in reading order, found as they are asked for.
#[derive(Clone, Debug)]
pub struct Solutions {
    solver: Solver,
    /// The parts of the search space that are left, the earliest last.
    parts: Vec<Node>,
    /// Solutions found and not yet given out, the earliest last.
    ready: Vec<Grid>,
    given: u64,
}

/// The most solutions held at a time.
const MOST_READY: u64 = 4096;

impl Solutions {
    pub(crate) fn new(solver: Solver, root: Node) -> Self {
        Self { solver, parts: vec![root], ready: Vec::new(), given: 0 }
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    /// Guessing in reading order can get lost in a dead end for seconds. So the engine searches each part in its
    /// own order: a part with few solutions has them sorted, and one with more is split at its first open cell.
    fn next(&mut self) -> Option<Grid> {
        while self.ready.is_empty() {
            let part = self.parts.pop()?;
            // Work ahead in step with what the caller has taken so far.
            let few = self.given.clamp(2, MOST_READY);
            let found = self.solver.collect(part, few + 1);
            match part.split_in_reading_order() {
                Some([earlier, later]) if found.len() as u64 > few => self.parts.extend([later, earlier]),
                _ => self.ready = found,
            }
            self.ready.sort_unstable_by(|a, b| b.cmp(a));
        }
        self.given += 1;
        self.ready.pop()
    }
}

impl FusedIterator for Solutions {}
