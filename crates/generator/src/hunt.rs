//! The search for one puzzle number, whichever way its candidates come.

use std::ops::ControlFlow;

use nonet_solver::Puzzle;

use crate::dice::Dice;
use crate::distance::Distance;

/// Ends a hunt with its puzzle, or when the budget has run out with the nearest miss.
pub(crate) type Ending = Result<Puzzle, Box<Puzzle>>;

#[derive(Clone, Debug)]
pub(crate) struct Hunt {
    pub(crate) dice: Dice,
    budget: u64,
    tried: u64,
    nearest: Option<(Distance, Puzzle)>,
}

impl Hunt {
    pub(crate) const fn new(dice: Dice, budget: u64) -> Self {
        Self { dice, budget, tried: 0, nearest: None }
    }

    pub(crate) const fn tried(&self) -> u64 {
        self.tried
    }

    pub(crate) const fn nearest(&self) -> Option<&(Distance, Puzzle)> {
        self.nearest.as_ref()
    }

    /// Counts a candidate. It has no `distance` if it was seen before, or is too far off to be worth measuring.
    pub(crate) fn record(&mut self, candidate: &Puzzle, distance: Option<Distance>) -> ControlFlow<Ending> {
        self.tried += 1;
        match distance {
            Some(Distance { gap: 0, .. }) => return ControlFlow::Break(Ok(*candidate)),
            Some(distance) if self.nearest.as_ref().is_none_or(|&(nearest, _)| distance < nearest) => {
                self.nearest = Some((distance, *candidate));
            }
            _ => {}
        }
        match &self.nearest {
            Some((_, nearest)) if self.tried >= self.budget => ControlFlow::Break(Err(Box::new(*nearest))),
            _ => ControlFlow::Continue(()),
        }
    }
}
