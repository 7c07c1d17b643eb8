//! Which assumptions to propagate, and which sets of them to compare.

use nonet_board::{ByDigit, CellSet, DigitSet};

use super::bits::{Bits, with_words};
use super::branch_lengths::BranchLengths;
use super::findings::{Basis, Keep};
use super::graph::{Graph, Literal};
use super::method::Method;
use super::reachability::{Links, Reachability};
use super::weak_links::WeakLinkSets;
use super::{nishio, strong_links};
use crate::Position;

/// All that a method may prove in a position rests on these. Both are in the scale's order.
#[derive(Debug, Default)]
pub(super) struct Plan {
    pub(super) assumptions: Vec<Literal>,
    pub(super) agreements: Vec<Basis>,
}

impl Plan {
    /// A search for Nishio keeps to `digits`.
    pub(super) fn new(
        position: &Position,
        graph: &Graph,
        method: Method,
        digits: DigitSet,
        keep: Keep,
    ) -> Self {
        let both_ways = |id| [Literal::on(id), Literal::off(id)];
        let has_effect = |literal: &Literal| {
            let id = literal.id();
            literal.is_on()
                || method.has_lemmas()
                || graph.units(id).iter().any(|&unit| graph.partner(id, unit).is_some())
        };
        match method {
            Method::Nishio => {
                let mut failing = ByDigit::splat(CellSet::EMPTY);
                for digit in digits {
                    failing[digit] = nishio::failing_places(position.cells_with(digit));
                }
                let fails_on = |id| failing[graph.candidate(id).digit].contains(graph.candidate(id).cell);
                let fails = |literal: &Literal| match literal.is_on() {
                    true => fails_on(literal.id()),
                    false => graph.partners(literal.id(), Links::X.strong()).any(fails_on),
                };
                let ids = graph.ids().filter(|&id| !failing[graph.candidate(id).digit].is_empty());
                Self { assumptions: ids.flat_map(both_ways).filter(fails).collect(), agreements: Vec::new() }
            }
            Method::Dynamic(_) => Self {
                assumptions: graph.ids().flat_map(both_ways).filter(has_effect).collect(),
                agreements: agreements(graph, method, |basis| match basis {
                    Basis::EitherWay(id) => has_effect(&Literal::off(id)),
                    _ => true,
                }),
            },
            Method::Plain | Method::Multiple | Method::Forcing => {
                with_words!(graph, Self::for_static_chains(graph, method, keep))
            }
        }
    }

    /// Following all chains at once, without their reasons, shows which few conclude anything.
    fn for_static_chains<const WORDS: usize>(graph: &Graph, method: Method, keep: Keep) -> Self {
        let weak_links = WeakLinkSets::<WORDS>::new(graph);
        let mut reach = Reachability::new(&weak_links, Links::Mixed, strong_links::all(graph));
        if method.finds_agreements() {
            reach.start_from_all(&weak_links);
        }
        let mut lengths =
            (method == Method::Multiple && matches!(keep, Keep::Best(_))).then(BranchLengths::default);
        loop {
            lengths.iter_mut().for_each(|lengths| lengths.record(&reach));
            if !reach.extend() {
                break;
            }
        }
        let (mut plan, mut on, mut off) = (Self::default(), Bits::EMPTY, Bits::EMPTY);
        if method.finds_contradictions() {
            (on, off) = (reach.false_ones(), reach.true_ones());
        }
        if method.finds_agreements() {
            let agrees = |basis: Basis| !reach.ruled_out_by_all(basis.members(graph)).is_empty();
            plan.agreements = agreements(graph, method, agrees);
            if let Some(lengths) = lengths {
                lengths.keep_shortest(graph, &reach, &mut plan.agreements);
            }
            plan.agreements.iter().flat_map(|basis| basis.members(graph)).for_each(|&id| on.insert(id));
        }
        (on | off).for_each(|id| {
            plan.assumptions.extend(on.contains(id).then_some(Literal::on(id)));
            plan.assumptions.extend(off.contains(id).then_some(Literal::off(id)));
        });
        plan
    }
}

/// The sets of cases that `method` tries, as far as `is_promising` lets them through.
fn agreements(graph: &Graph, method: Method, mut is_promising: impl FnMut(Basis) -> bool) -> Vec<Basis> {
    let mut bases = Vec::new();
    let mut consider = |basis| bases.extend(is_promising(basis).then_some(basis));
    for id in graph.ids() {
        let units = graph.units(id);
        let is_bivalue = graph.members(units[0]).len() == 2;
        if is_bivalue && method == Method::Multiple {
            continue;
        }
        if method.is_dynamic() && !is_bivalue {
            consider(Basis::EitherWay(id));
        }
        for unit in units {
            if matches!(graph.members(unit), [first, _, ..] if *first == id) {
                consider(Basis::Unit(unit));
            }
        }
    }
    bases
}
