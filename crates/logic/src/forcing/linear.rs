//! The scale's one pooled search for cycles and for chains that do not branch.

use super::bits::with_words;
use super::graph::{Graph, Id};
use super::reach::{Links, Reach};
use super::rivals::RivalSets;
use super::{conclusion_of, cycle, length};
use crate::pattern::Conclusion;
use crate::rating::Move;
use crate::{Position, Rule, Score};

/// The order of merit: the fields in turn, the lower the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    score: Score,
    nodes: u32,
    links: Links,
    start: Id,
    is_open: bool,
}

struct Contest<'a> {
    position: &'a Position,
    graph: &'a Graph,
    ceiling: Score,
    leader: Option<(Rank, Move)>,
}

/// The best cycle or chain that scores no more than `ceiling`.
pub(super) fn best(position: &Position, graph: &Graph, ceiling: Score) -> Option<Move> {
    with_words!(graph, hold(Contest { position, graph, ceiling, leader: None }))
}

fn hold<const WORDS: usize>(mut contest: Contest<'_>) -> Option<Move> {
    let rivals = RivalSets::<WORDS>::new(contest.graph);
    for links in [Links::X, Links::Y, Links::Mixed] {
        contest.search(&rivals, links);
    }
    contest.leader.map(|(_, found)| found)
}

impl Contest<'_> {
    fn search<const WORDS: usize>(&mut self, rivals: &RivalSets<'_, WORDS>, links: Links) {
        let (cycle_rule, chain_rule) = match links {
            Links::X => (Rule::XCycle, Some(Rule::ForcingXChain)),
            Links::Y => (Rule::YCycle, None),
            Links::Mixed => (Rule::BidirectionalCycle, Some(Rule::ForcingChain)),
        };
        if self.most_nodes(cycle_rule) == 0 {
            return;
        }
        // What a cycle removes, a chain of two more nodes removes too. So without such a chain there is no cycle.
        let mut reach = Reach::new(rivals, links);
        let literal = loop {
            match reach.first_conclusion() {
                Some(literal) => break literal,
                None if reach.nodes() <= self.most_nodes(cycle_rule) && reach.extend() => {}
                None => return,
            }
        };
        if let Some(rule) = chain_rule {
            self.enter(rule, reach.nodes(), links, literal.id(), conclusion_of(self.graph, literal));
        }
        while reach.nodes() < self.most_nodes(cycle_rule) && reach.extend() {}
        // Any other mixed cycle could at best tie with the chain, and they are many.
        if links == Links::Mixed && !reach.has_loose_cycle(self.graph) {
            return;
        }
        reach.cycle_starts().for_each(|start| {
            let most_nodes = match &self.leader {
                // A later start has to be shorter.
                Some((rank, _)) if rank.links == links && !rank.is_open => rank.nodes - 2,
                _ => self.most_nodes(cycle_rule),
            };
            if let Some((nodes, removed)) = cycle::shortest(self.position, rivals, &reach, start, most_nodes)
            {
                self.enter(cycle_rule, nodes, links, start, Conclusion::Remove(removed));
            }
        });
    }

    /// The most nodes with which a step of `rule` could still win.
    fn most_nodes(&self, rule: Rule) -> u32 {
        let base = rule.least_score();
        match &self.leader {
            None => length::most_within(base, self.ceiling),
            Some((rank, _)) => {
                let cheaper = length::most_within(base.plus(1), rank.score);
                length::most_within(base, rank.score).min(rank.nodes).max(cheaper)
            }
        }
    }

    fn enter(&mut self, rule: Rule, nodes: u32, links: Links, start: Id, conclusion: Conclusion) {
        let score = length::score(rule.least_score(), nodes);
        let is_open = matches!(rule, Rule::ForcingXChain | Rule::ForcingChain);
        let rank = Rank { score, nodes, links, start, is_open };
        if score <= self.ceiling && self.leader.as_ref().is_none_or(|(leader, _)| rank < *leader) {
            self.leader = Some((rank, Move { rule, score, conclusion }));
        }
    }
}
