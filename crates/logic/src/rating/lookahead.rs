//! A quick proof that the rest of a solve will not raise the rating.
//!
//! The scale takes one chain at a time. The lookahead takes all that score no more than the rating so far, with singles,
//! intersections and pairs. Other removals can only turn such a step into an easier one. So if these steps finish the
//! puzzle, the scale always has one of them or a cheaper one to take.

use std::ops::ControlFlow;

use nonet_board::{Digit, DigitSet};

use super::basic::{self, FindAll};
use super::singles;
use crate::conclusion::Conclusion;
use crate::forcing::{Searcher, Spend};
use crate::scan::LastScan;
use crate::{Position, Rule, Score};

/// From this rating on, no entry before the chains can raise it.
pub(super) const FROM: Score = Rule::ForcingXChain.least_score();

/// Rarer patterns cost more to seek than they save. Uniqueness is left out because a removal can spoil its patterns.
const PATTERNS: [FindAll; 5] =
    [basic::naked_singles, basic::pointing, basic::claiming, basic::naked::<2>, basic::hidden::<2>];

/// A second solve, which runs ahead of the scale's and waits where it is stuck.
pub(super) struct Lookahead {
    position: Position,
    last_scans: [LastScan; PATTERNS.len()],
}

impl Lookahead {
    pub(super) fn new(position: &Position) -> Self {
        Self { position: position.clone(), last_scans: [LastScan::NEW; PATTERNS.len()] }
    }

    /// Whether the scale's solve, now at `behind`, can be finished with no step above `rating`.
    pub(super) fn finishes(
        &mut self,
        behind: &Position,
        rating: Score,
        searcher: &mut Searcher,
        spend: &mut Spend<'_>,
    ) -> ControlFlow<(), bool> {
        let Self { position, last_scans } = self;
        for digit in Digit::ALL {
            position.eliminate(!(behind.cells_with(digit) | behind.placed(digit)), digit);
        }
        let mut found = Vec::with_capacity(32);
        loop {
            singles::place_all(position, DigitSet::ALL, rating);
            if position.is_solved() {
                return ControlFlow::Continue(true);
            }
            for (find_all, last_scan) in PATTERNS.iter().zip(&mut *last_scans) {
                spend(1)?;
                find_all(position, last_scan.changes(position), &mut found);
                *last_scan = LastScan::after(position);
                if !found.is_empty() {
                    break;
                }
            }
            if found.is_empty() {
                let removed = searcher.linear_removals(position, rating, spend)?;
                if removed.is_empty() {
                    return ControlFlow::Continue(false);
                }
                found.push(Conclusion::Remove(removed));
            }
            found.iter().for_each(|conclusion| conclusion.apply_to(position));
            found.clear();
        }
    }
}
