//! The last techniques of the hint order.

use super::Searcher;
use super::graph::Graph;
use super::method::Method;
use super::story::Story;
use super::tally::Keep;
use crate::budget::Budget;
use crate::pattern::{CONTINUE, Flow, Pattern};
use crate::{Position, Technique};

/// Visits the steps of `technique`, the shortest first. Of its methods, only the simplest that has any is used.
pub(crate) fn steps(
    technique: Technique,
    position: &Position,
    budget: &mut Budget,
    visit: &mut dyn FnMut(&dyn Pattern) -> Flow,
) -> Flow {
    let (plain, levels) = match technique {
        Technique::Nishio => (Some(Method::Nishio), 0..0),
        Technique::ForcingChain => (Some(Method::Forcing), 0..0),
        Technique::DynamicChain => (None, 0..1),
        // Nesting deep enough solves anything, but it cannot see a single that it has not made itself.
        Technique::NestedChain if !has_single(position) => (None, 1..u8::MAX),
        _ => return CONTINUE,
    };
    let mut searcher = Searcher::default();
    let mut meter = |units| budget.spend(units);
    for method in plain.into_iter().chain(levels.map(Method::Dynamic)) {
        // Most callers want one step, and the shortest alone is much quicker to find.
        let Some(&best) = searcher.search(position, method, Keep::Best(u32::MAX), &mut meter)?.first() else {
            continue;
        };
        visit(&Story::new(searcher.proofs(method), best))?;
        for finding in searcher.search(position, method, Keep::ALL, &mut meter)? {
            if finding.conclusion != best.conclusion {
                visit(&Story::new(searcher.proofs(method), finding))?;
            }
        }
        break;
    }
    CONTINUE
}

fn has_single(position: &Position) -> bool {
    let mut graph = Graph::default();
    graph.rebuild(position);
    graph.ids().flat_map(|id| graph.units(id)).any(|unit| graph.members(unit).len() == 1)
}
