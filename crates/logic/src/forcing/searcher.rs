//! Tries every assumption in a position, and searches again inside those that stand still.

use std::ops::ControlFlow;

use nonet_board::DigitSet;

use super::graph::{Graph, Literal};
use super::lemma::{Lemma, PATTERNS};
use super::method::Method;
use super::plan::Plan;
use super::proof::Proofs;
use super::rivals::RivalLists;
use super::tally::{Finding, Keep, Tally};
use super::trail::Trail;
use super::{conclusion_of, linear};
use crate::pattern::{Conclusion, Flow};
use crate::rating::Move;
use crate::scan::Watch;
use crate::{Position, Score};

/// Is told of the work done, in nodes, and may stop the search.
pub(crate) type Meter<'a> = dyn FnMut(u64) -> Flow + 'a;

/// The memory of chain searches, worth keeping from one to the next.
#[derive(Debug, Default)]
pub(crate) struct Searcher {
    graph: Graph,
    rivals: RivalLists,
    /// The position that `graph` is of.
    position: Option<Position>,
    /// By the index of the assumption.
    trails: Vec<Trail>,
    inner: Option<Box<Searcher>>,
}

impl Searcher {
    fn load(&mut self, position: &Position) {
        if self.position.as_ref() != Some(position) {
            self.graph.rebuild(position);
            self.rivals.clear();
            self.position = Some(position.clone());
        }
    }

    /// The best cycle or unbranched chain that scores no more than `ceiling`.
    pub(crate) fn linear(
        &mut self,
        position: &Position,
        ceiling: Score,
        meter: &mut Meter<'_>,
    ) -> ControlFlow<(), Option<Move>> {
        self.load(position);
        meter(self.graph.len() as u64)?;
        ControlFlow::Continue(linear::best(position, &self.graph, ceiling))
    }

    /// What `method` proves in `position`, the best first.
    pub(crate) fn search(
        &mut self,
        position: &Position,
        method: Method,
        keep: Keep,
        meter: &mut Meter<'_>,
    ) -> ControlFlow<(), Vec<Finding>> {
        self.search_digits(position, method, DigitSet::ALL, keep, meter)
    }

    /// As [`Self::search`], where Nishio is known to find nothing outside `digits`.
    pub(crate) fn search_digits(
        &mut self,
        position: &Position,
        method: Method,
        digits: DigitSet,
        keep: Keep,
        meter: &mut Meter<'_>,
    ) -> ControlFlow<(), Vec<Finding>> {
        self.load(position);
        meter(self.graph.len() as u64)?;
        let plan = Plan::new(&self.graph, method, digits);
        if plan.assumptions.is_empty() {
            return ControlFlow::Continue(Vec::new());
        }
        self.rivals.fill(&self.graph);
        self.trails.resize_with(self.trails.len().max(2 * self.graph.len()), Trail::default);
        let mut tally = Tally::new(keep, self.graph.len());
        for assumption in plan.assumptions {
            self.follow(position, assumption, method, meter)?;
            if method.finds_contradictions() {
                self.proofs(method).offer_contradiction(assumption, &mut tally);
            }
        }
        self.proofs(method).offer_agreements(&plan.agreements, &mut tally);
        ControlFlow::Continue(tally.into_findings())
    }

    /// What a finding of the last search comes to.
    pub(crate) fn conclusion(&self, finding: &Finding) -> Conclusion {
        conclusion_of(&self.graph, finding.conclusion)
    }

    /// The proofs of the last search, which used `method`.
    pub(super) fn proofs(&self, method: Method) -> Proofs<'_> {
        Proofs { graph: &self.graph, trails: &self.trails, method }
    }

    /// Makes the trail of `assumption`.
    fn follow(
        &mut self,
        position: &Position,
        assumption: Literal,
        method: Method,
        meter: &mut Meter<'_>,
    ) -> Flow {
        let Self { graph, rivals, trails, inner, .. } = self;
        let trail = &mut trails[assumption.index()];
        let mut censuses = *graph.censuses();
        trail.restart(graph, assumption);
        trail.propagate(graph, rivals, &mut censuses, method);
        if method.has_lemmas() {
            // What holds in the position itself is no lemma, so patterns are sought only where it has changed.
            let mut watches = PATTERNS.map(|_| Watch::after(position));
            while trail.contradiction().is_none() {
                meter(graph.len() as u64)?;
                let mut standstill =
                    Standstill { start: position, assumed: trail.position(position, graph), graph, trail };
                if !standstill.try_patterns(&mut watches) && !standstill.try_chains(inner, method, meter)? {
                    break;
                }
                trail.propagate(graph, rivals, &mut censuses, method);
            }
        }
        meter(trail.len() as u64)
    }
}

/// A trail whose links have all been followed. Its methods tell whether they gave it anything new.
struct Standstill<'a> {
    start: &'a Position,
    assumed: Position,
    graph: &'a Graph,
    trail: &'a mut Trail,
}

impl Standstill<'_> {
    fn add(&mut self, lemma: &Lemma) -> bool {
        lemma.relative_to(self.start, &self.assumed).is_some_and(|lemma| self.trail.add(self.graph, lemma))
    }

    /// Adds every instance of the first pattern that has any.
    fn try_patterns(&mut self, watches: &mut [Watch]) -> bool {
        let mut lemmas = Vec::new();
        PATTERNS.iter().zip(watches).any(|(find, watch)| {
            find(&self.assumed, watch.changes(&self.assumed), &mut |lemma| lemmas.push(lemma));
            *watch = Watch::after(&self.assumed);
            lemmas.drain(..).filter(|lemma| self.add(lemma)).count() > 0
        })
    }

    /// Adds all that the first of the inner methods of `outer` to prove anything proves.
    fn try_chains(
        &mut self,
        searcher: &mut Option<Box<Searcher>>,
        outer: Method,
        meter: &mut Meter<'_>,
    ) -> ControlFlow<(), bool> {
        let mut has_moved = false;
        for method in outer.inner() {
            let searcher = searcher.get_or_insert_default();
            for finding in searcher.search(&self.assumed, method, Keep::ALL, meter)? {
                has_moved |= self.add(&searcher.proofs(method).lemma(&finding));
            }
            if has_moved {
                break;
            }
        }
        ControlFlow::Continue(has_moved)
    }
}
