use std::fmt;
use std::slice::from_ref;

use fearless_simd::Level;

use crate::engine::{Engine, Found, Node};
use crate::{Backend, BackendError, Clues, Outcome, Solutions, Verdict, batch};

/// The engine on one [`Backend`]. It holds no state, so it is free to make, copy and share.
#[derive(Clone, Copy)]
pub struct Solver {
    backend: Backend,
    pub(crate) engine: Engine,
}

impl Solver {
    /// The engine on the fastest back end that this processor runs.
    pub fn new() -> Self {
        Self { backend: Backend::best(), engine: Engine(Level::new()) }
    }

    /// The engine on a chosen back end.
    ///
    /// # Errors
    ///
    /// The processor can't run it.
    pub fn with_backend(backend: Backend) -> Result<Self, BackendError> {
        Ok(Self { backend, engine: Engine(backend.level().ok_or(BackendError::Unavailable(backend))?) })
    }

    /// The back end in use.
    pub const fn backend(self) -> Backend {
        self.backend
    }

    /// The solution, or of several the first in reading order.
    pub fn solve<C: Clues>(self, clues: &C) -> Outcome {
        self.solve_root(self.root(clues))
    }

    /// Whether there is no solution, one, or several. For several, this is faster than [`Solver::solve`].
    pub fn verdict<C: Clues>(self, clues: &C) -> Verdict {
        Verdict::of_count(self.count(clues, 2))
    }

    /// The number of solutions, or `limit` if there are at least that many.
    pub fn count<C: Clues>(self, clues: &C, limit: u64) -> u64 {
        self.engine.search(self.root(clues), limit, false).solutions
    }

    /// Every solution, in reading order.
    pub fn solutions<C: Clues>(self, clues: &C) -> Solutions {
        Solutions::new(self.engine, self.root(clues))
    }

    /// [`Solver::solve`] for each of `batch`, in order.
    pub fn solve_batch<C: Clues>(self, batch: &[C]) -> Vec<Outcome> {
        batch::solve(self.engine, C::list(batch))
    }

    /// [`Solver::verdict`] for each of `batch`, in order.
    pub fn verdict_batch<C: Clues>(self, batch: &[C]) -> Vec<Verdict> {
        self.count_batch(batch, 2).into_iter().map(Verdict::of_count).collect()
    }

    /// [`Solver::count`] for each of `batch`, in order.
    pub fn count_batch<C: Clues>(self, batch: &[C], limit: u64) -> Vec<u64> {
        batch::count(self.engine, C::list(batch), limit)
    }

    fn root<C: Clues>(self, clues: &C) -> Node {
        C::list(from_ref(clues)).root(self.engine, 0)
    }

    fn solve_root(self, root: Node) -> Outcome {
        match self.engine.search(root, 2, true) {
            Found { first: None, .. } => Outcome::None,
            Found { first: Some(only), solutions: 1 } => Outcome::Unique(only),
            Found { .. } => Solutions::new(self.engine, root).next().map_or(Outcome::None, Outcome::Multiple),
        }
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
