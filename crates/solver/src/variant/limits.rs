//! What ends a search early.

use std::fmt;
use std::ops::ControlFlow;

/// The work between two calls of the observer: a few milliseconds' worth.
const OBSERVE_EVERY: u64 = 1 << 15;

/// Why a search ended without its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The budget ran out.
    #[error("the search used up its budget of {budget} steps")]
    #[non_exhaustive]
    OutOfBudget {
        /// The steps that were allowed.
        budget: u64,
    },
    /// The observer asked to stop.
    #[error("the search was cancelled")]
    Cancelled,
}

pub(super) type Observer<'a> = Box<dyn FnMut(u64) -> ControlFlow<()> + 'a>;

pub(super) struct Limits<'a> {
    pub budget: u64,
    pub observer: Observer<'a>,
    /// The steps so far, of which each run of a propagator is one.
    pub work: u64,
    observe_at: u64,
}

impl Limits<'_> {
    pub fn new(budget: u64) -> Self {
        Self { budget, observer: Box::new(|_| ControlFlow::Continue(())), work: 0, observe_at: OBSERVE_EVERY }
    }

    /// Whether to go on.
    #[inline]
    pub fn check(&mut self) -> Result<(), Stopped> {
        if self.work > self.budget {
            return Err(Stopped::OutOfBudget { budget: self.budget });
        }
        if self.work >= self.observe_at {
            self.observe_at = self.work + OBSERVE_EVERY;
            if (self.observer)(self.work).is_break() {
                return Err(Stopped::Cancelled);
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Limits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits").field("budget", &self.budget).finish_non_exhaustive()
    }
}
