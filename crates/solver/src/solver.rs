use std::fmt;
use std::slice::from_ref;

use fearless_simd::Level;
use nonet_board::Grid;

use crate::clues::ClueList;
use crate::engine::{self, Node};
use crate::{Backend, BackendError, Clues, Outcome, Solutions, Verdict};

/// The engine on one [`Backend`]. It holds no state, so it is free to make, copy and share.
#[derive(Clone, Copy)]
pub struct Solver {
    backend: Backend,
    pub(crate) level: Level,
}

impl Solver {
    /// The engine on the fastest back end that this processor runs.
    pub fn new() -> Self {
        Self { backend: Backend::best(), level: Level::new() }
    }

    /// The engine on a chosen back end.
    ///
    /// # Errors
    ///
    /// The processor can't run it.
    pub fn with_backend(backend: Backend) -> Result<Self, BackendError> {
        Ok(Self { backend, level: backend.level().ok_or(BackendError::Unavailable(backend))? })
    }

    /// The back end in use.
    pub const fn backend(self) -> Backend {
        self.backend
    }

    /// The solution, or of several the first in reading order.
    pub fn solve<C: Clues>(self, clues: &C) -> Outcome {
        self.solve_root(self.root(C::list(from_ref(clues)), 0))
    }

    /// Whether there is no solution, one, or several. For several, this is faster than [`Solver::solve`].
    pub fn verdict<C: Clues>(self, clues: &C) -> Verdict {
        Verdict::of_count(self.count(clues, 2))
    }

    /// The number of solutions, or `limit` if there are at least that many.
    pub fn count<C: Clues>(self, clues: &C, limit: u64) -> u64 {
        self.count_root(self.root(C::list(from_ref(clues)), 0), limit)
    }

    /// Every solution, in reading order.
    pub fn solutions<C: Clues>(self, clues: &C) -> Solutions {
        Solutions::new(self, self.root(C::list(from_ref(clues)), 0))
    }

    /// [`Solver::solve`] for each of `batch`, in order.
    pub fn solve_batch<C: Clues>(self, batch: &[C]) -> Vec<Outcome> {
        let list = C::list(batch);
        (0..list.len()).map(|index| self.solve_root(self.root(list, index))).collect()
    }

    /// [`Solver::verdict`] for each of `batch`, in order.
    pub fn verdict_batch<C: Clues>(self, batch: &[C]) -> Vec<Verdict> {
        self.count_batch(batch, 2).into_iter().map(Verdict::of_count).collect()
    }

    /// [`Solver::count`] for each of `batch`, in order.
    pub fn count_batch<C: Clues>(self, batch: &[C], limit: u64) -> Vec<u64> {
        batch.iter().map(|clues| self.count(clues, limit)).collect()
    }

    fn root(self, list: ClueList<'_>, index: usize) -> Node {
        match list {
            ClueList::Grids(grids) => Node::from_grid(&grids[index]),
            ClueList::Marks(marks) => Node::from_marks(&marks[index]),
        }
    }

    fn solve_root(self, root: Node) -> Outcome {
        match self.collect(root, 2)[..] {
            [] => Outcome::None,
            [only] => Outcome::Unique(only),
            _ => Solutions::new(self, root).next().map_or(Outcome::None, Outcome::Multiple),
        }
    }

    fn count_root(self, root: Node, limit: u64) -> u64 {
        engine::search(self.level, root, limit, &mut |_| ())
    }

    pub(crate) fn collect(self, root: Node, limit: u64) -> Vec<Grid> {
        let mut found = Vec::new();
        engine::search(self.level, root, limit, &mut |node| found.push(node.to_grid()));
        found
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("backend", &self.backend).finish()
    }
}
