//! The best cycle or unbranched chain. The scale searches for all their kinds together.

use nonet_board::{Candidates, DigitSet};

use super::bits::with_words;
use super::graph::{Graph, Id};
use super::reachability::{Links, Reachability};
use super::weak_links::WeakLinkSets;
use super::{cycle, length, strong_links};
use crate::conclusion::Conclusion;
use crate::scale::RatedStep;
use crate::scan::LastScan;
use crate::{Position, Rule, Score};

/// Chains are compared by these fields in turn, and the lowest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    score: Score,
    nodes: u32,
    links: Links,
    start: Id,
    is_open: bool,
}

struct BestChain<'a> {
    position: &'a Position,
    graph: &'a Graph,
    ceiling: Score,
    best: Option<(Rank, RatedStep)>,
}

/// The best cycle or chain that scores no more than `ceiling`.
///
/// `without_x_chains` has places of each digit that are known to have no X-chain, and is kept up to date.
pub(super) fn best(
    position: &Position,
    graph: &Graph,
    ceiling: Score,
    without_x_chains: &mut LastScan,
) -> Option<RatedStep> {
    with_words!(graph, search_all(BestChain { position, graph, ceiling, best: None }, without_x_chains))
}

fn search_all<const WORDS: usize>(
    mut search: BestChain<'_>,
    without_x_chains: &mut LastScan,
) -> Option<RatedStep> {
    let BestChain { position, graph, .. } = search;
    let weak_links = WeakLinkSets::<WORDS>::new(graph);
    let digits = without_x_chains.changes(position).digits;
    search.search(&weak_links, Links::X, &|| strong_links::in_houses(graph, digits));
    if search.best.is_none() && search.ceiling == Score::MAX {
        *without_x_chains = LastScan::after(position);
    }
    search.search(&weak_links, Links::Y, &|| strong_links::in_cycles_of_cells(position, graph));
    search.search(&weak_links, Links::Mixed, &|| strong_links::all(graph));
    search.best.map(|(_, found)| found)
}

/// All that chains of one kind remove without scoring above `ceiling`.
pub(super) fn removals(graph: &Graph, ceiling: Score) -> Candidates {
    with_words!(graph, removals_within(graph, ceiling))
}

fn removals_within<const WORDS: usize>(graph: &Graph, ceiling: Score) -> Candidates {
    let (rule, links, strong_links) = match ceiling >= Rule::ForcingChain.least_score() {
        true => (Rule::ForcingChain, Links::Mixed, strong_links::all(graph)),
        false => (Rule::ForcingXChain, Links::X, strong_links::in_houses(graph, DigitSet::ALL)),
    };
    let most_nodes = length::most_within(rule.least_score(), ceiling);
    let mut removed = Candidates::EMPTY;
    if most_nodes > 0 {
        let mut reach = Reachability::new(&WeakLinkSets::<WORDS>::new(graph), links, strong_links);
        while reach.nodes() < most_nodes && reach.extend() {}
        reach.false_ones().for_each(|id| removed.insert(graph.candidate(id).cell, graph.candidate(id).digit));
    }
    removed
}

impl BestChain<'_> {
    fn search<const WORDS: usize>(
        &mut self,
        weak_links: &WeakLinkSets<'_, WORDS>,
        links: Links,
        strong_links: &dyn Fn() -> Vec<[Id; 2]>,
    ) {
        let (cycle_rule, chain_rule) = match links {
            Links::X => (Rule::XCycle, Some(Rule::ForcingXChain)),
            Links::Y => (Rule::YCycle, None),
            Links::Mixed => (Rule::BidirectionalCycle, Some(Rule::ForcingChain)),
        };
        if self.most_nodes(cycle_rule) == 0 {
            return;
        }
        let strong_links = strong_links();
        if strong_links.is_empty() {
            return;
        }
        // What a cycle removes, a chain of two more nodes removes too. So without such a chain there is no cycle.
        let mut reach = Reachability::new(weak_links, links, strong_links);
        let literal = loop {
            match reach.first_conclusion() {
                Some(literal) => break literal,
                None if reach.nodes() <= self.most_nodes(cycle_rule) && reach.extend() => {}
                None => return,
            }
        };
        let least_nodes = reach.nodes() - 2;
        if let Some(rule) = chain_rule {
            self.offer(rule, reach.nodes(), links, literal.id(), self.graph.conclusion(literal));
        }
        while reach.nodes() < self.most_nodes(cycle_rule) && reach.extend() {}
        // Any other mixed cycle could at best tie with the chain, and they are many.
        if links == Links::Mixed && !reach.has_loose_cycle(self.graph) {
            return;
        }
        reach.cycle_starts(weak_links).for_each(|start| {
            let most_nodes = match &self.best {
                // A later start has to be shorter.
                Some((rank, _)) if rank.links == links && !rank.is_open => rank.nodes - 2,
                _ => self.most_nodes(cycle_rule),
            };
            if most_nodes >= least_nodes
                && let Some((nodes, removed)) =
                    cycle::shortest(self.position, weak_links, &reach, start, most_nodes)
            {
                self.offer(cycle_rule, nodes, links, start, Conclusion::Remove(removed));
            }
        });
    }

    /// The most nodes with which a step of `rule` could still win.
    fn most_nodes(&self, rule: Rule) -> u32 {
        let base = rule.least_score();
        match &self.best {
            None => length::most_within(base, self.ceiling),
            Some((rank, _)) => {
                let cheaper = length::most_within(base.plus(1), rank.score);
                length::most_within(base, rank.score).min(rank.nodes).max(cheaper)
            }
        }
    }

    fn offer(&mut self, rule: Rule, nodes: u32, links: Links, start: Id, conclusion: Conclusion) {
        let score = length::score(rule.least_score(), nodes);
        let is_open = matches!(rule, Rule::ForcingXChain | Rule::ForcingChain);
        let rank = Rank { score, nodes, links, start, is_open };
        if score <= self.ceiling && self.best.as_ref().is_none_or(|(best, _)| rank < *best) {
            self.best = Some((rank, RatedStep { rule, score, conclusion }));
        }
    }
}
