//! The lengths of branching chains, known before any is propagated.

use super::bits::Bits;
use super::findings::Basis;
use super::graph::{Graph, Id};
use super::reachability::Reachability;

/// What each candidate rules out by branches of 2 nodes, of up to 4, and so on.
#[derive(Debug, Default)]
pub(super) struct BranchLengths<const WORDS: usize> {
    rounds: Vec<Vec<Bits<WORDS>>>,
}

impl<const WORDS: usize> BranchLengths<WORDS> {
    /// Adds the present round of `reach`.
    pub(super) fn record(&mut self, reach: &Reachability<WORDS>) {
        self.rounds.push(reach.consequences().to_vec());
    }

    /// Drops those of `bases` that cannot give the shortest proof. `reach` has come to its end.
    pub(super) fn keep_shortest(&self, graph: &Graph, reach: &Reachability<WORDS>, bases: &mut Vec<Basis>) {
        // A propagation that ends in a clash may lack the branches that are counted here.
        if !reach.false_ones().is_empty() {
            return;
        }
        let removals: Vec<usize> =
            bases.iter().map(|basis| self.shortest_removal(reach, basis.members(graph))).collect();
        let Some(&best) = removals.iter().min() else { return };
        let mut removals = removals.into_iter();
        // A placement has one node fewer in each branch than the removals that it leads to.
        bases.retain(|basis| removals.next().is_some_and(|nodes| nodes <= best + basis.members(graph).len()));
    }

    /// The fewest nodes with which branches from all of `cases` rule out one candidate.
    fn shortest_removal(&self, reach: &Reachability<WORDS>, cases: &[Id]) -> usize {
        let mut fewest = usize::MAX;
        reach.ruled_out_by_all(cases).for_each(|removed| {
            let rounds_without =
                |id: Id| self.rounds.iter().filter(|round| !round[usize::from(id)].contains(removed)).count();
            fewest = fewest.min(cases.iter().map(|&id| 2 + 2 * rounds_without(id)).sum());
        });
        fewest
    }
}
