//! Tries every assumption in a position, and searches again inside those that reach a fixpoint.

use std::ops::ControlFlow;

use nonet_board::{Candidates, DigitSet};

use super::assumptions::Plan;
use super::findings::{Finding, Findings, Keep};
use super::graph::{Graph, Literal};
use super::lemma::{Lemma, PATTERNS};
use super::linear;
use super::method::Method;
use super::proof::Proofs;
use super::propagation::Propagation;
use super::weak_links::WeakLinkLists;
use crate::conclusion::Conclusion;
use crate::flow::Flow;
use crate::scale::RatedStep;
use crate::scan::LastScan;
use crate::{Position, Score};

/// Counts the work done, in nodes, and may stop the search.
pub(crate) type Spend<'a> = dyn FnMut(u64) -> Flow + 'a;

/// Searches for chains, and keeps its buffers from one search to the next.
#[derive(Debug, Default)]
pub(crate) struct Searcher {
    graph: Graph,
    weak_links: WeakLinkLists,
    /// The position that `graph` is of.
    position: Option<Position>,
    /// By the index of the assumption.
    propagations: Vec<Propagation>,
    without_x_chains: LastScan,
    inner: Option<Box<Searcher>>,
}

impl Searcher {
    fn load(&mut self, position: &Position) {
        if self.position.as_ref() != Some(position) {
            self.graph.rebuild(position);
            self.weak_links.clear();
            self.position = Some(position.clone());
        }
    }

    /// The best cycle or unbranched chain that scores no more than `ceiling`.
    pub(crate) fn linear(
        &mut self,
        position: &Position,
        ceiling: Score,
        spend: &mut Spend<'_>,
    ) -> ControlFlow<(), Option<RatedStep>> {
        self.load(position);
        spend(self.graph.len() as u64)?;
        ControlFlow::Continue(linear::best(position, &self.graph, ceiling, &mut self.without_x_chains))
    }

    /// Candidates that unbranched chains remove without scoring above `ceiling`.
    pub(crate) fn linear_removals(
        &mut self,
        position: &Position,
        ceiling: Score,
        spend: &mut Spend<'_>,
    ) -> ControlFlow<(), Candidates> {
        self.load(position);
        spend(self.graph.len() as u64)?;
        ControlFlow::Continue(linear::removals(&self.graph, ceiling))
    }

    /// What `method` proves in `position`, the best first.
    pub(crate) fn search(
        &mut self,
        position: &Position,
        method: Method,
        keep: Keep,
        spend: &mut Spend<'_>,
    ) -> ControlFlow<(), Vec<Finding>> {
        self.search_digits(position, method, DigitSet::ALL, keep, spend)
    }

    /// As [`Self::search`], where Nishio is known to find nothing outside `digits`.
    pub(crate) fn search_digits(
        &mut self,
        position: &Position,
        method: Method,
        digits: DigitSet,
        keep: Keep,
        spend: &mut Spend<'_>,
    ) -> ControlFlow<(), Vec<Finding>> {
        self.load(position);
        spend(self.graph.len() as u64)?;
        let plan = Plan::new(position, &self.graph, method, digits, keep);
        if plan.assumptions.is_empty() {
            return ControlFlow::Continue(Vec::new());
        }
        self.weak_links.fill(&self.graph);
        self.propagations
            .resize_with(self.propagations.len().max(2 * self.graph.len()), Propagation::default);
        let mut findings = Findings::new(keep, self.graph.len());
        for assumption in plan.assumptions {
            self.follow(position, assumption, method, spend)?;
            if method.finds_contradictions() {
                self.proofs(method).offer_contradiction(assumption, &mut findings);
            }
        }
        self.proofs(method).offer_agreements(&plan.agreements, &mut findings);
        ControlFlow::Continue(findings.into_sorted())
    }

    /// The conclusion of a finding of the last search.
    pub(crate) fn conclusion(&self, finding: &Finding) -> Conclusion {
        self.graph.conclusion(finding.conclusion)
    }

    /// The proofs of the last search, which used `method`.
    pub(super) fn proofs(&self, method: Method) -> Proofs<'_> {
        Proofs { graph: &self.graph, propagations: &self.propagations, method }
    }

    /// Makes the propagation of `assumption`.
    fn follow(
        &mut self,
        position: &Position,
        assumption: Literal,
        method: Method,
        spend: &mut Spend<'_>,
    ) -> Flow {
        let Self { graph, weak_links, propagations, inner, .. } = self;
        let propagation = &mut propagations[assumption.index()];
        let mut counts = *graph.counts();
        propagation.restart(graph, assumption);
        propagation.propagate(graph, weak_links, &mut counts, method);
        if method.has_lemmas() {
            // What holds in the position itself is no lemma, so patterns are sought only where it has changed.
            let mut last_scans = PATTERNS.map(|_| LastScan::after(position));
            while propagation.contradiction().is_none() {
                spend(graph.len() as u64)?;
                let mut fixpoint = Fixpoint {
                    start: position,
                    assumed: propagation.position(position, graph),
                    graph,
                    propagation,
                };
                if !fixpoint.try_patterns(&mut last_scans) && !fixpoint.try_chains(inner, method, spend)? {
                    break;
                }
                propagation.propagate(graph, weak_links, &mut counts, method);
            }
        }
        spend(propagation.len() as u64)
    }
}

/// A propagation whose links have all been followed. Its methods tell whether they gave it anything new.
struct Fixpoint<'a> {
    start: &'a Position,
    assumed: Position,
    graph: &'a Graph,
    propagation: &'a mut Propagation,
}

impl Fixpoint<'_> {
    fn add(&mut self, lemma: &Lemma) -> bool {
        lemma
            .relative_to(self.start, &self.assumed)
            .is_some_and(|lemma| self.propagation.add(self.graph, lemma))
    }

    /// Adds every instance of the first pattern that has any.
    fn try_patterns(&mut self, last_scans: &mut [LastScan]) -> bool {
        let mut lemmas = Vec::new();
        PATTERNS.iter().zip(last_scans).any(|(find, last_scan)| {
            find(&self.assumed, last_scan.changes(&self.assumed), &mut |lemma| lemmas.push(lemma));
            *last_scan = LastScan::after(&self.assumed);
            lemmas.drain(..).filter(|lemma| self.add(lemma)).count() > 0
        })
    }

    /// Adds all that the first of the inner methods of `outer` to prove anything proves.
    fn try_chains(
        &mut self,
        searcher: &mut Option<Box<Searcher>>,
        outer: Method,
        spend: &mut Spend<'_>,
    ) -> ControlFlow<(), bool> {
        let mut has_moved = false;
        for method in outer.inner() {
            let searcher = searcher.get_or_insert_default();
            for finding in searcher.search(&self.assumed, method, Keep::ALL, spend)? {
                has_moved |= self.add(&searcher.proofs(method).lemma(&finding));
            }
            if has_moved {
                break;
            }
        }
        ControlFlow::Continue(has_moved)
    }
}
