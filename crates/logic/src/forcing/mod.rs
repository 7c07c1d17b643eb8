//! Chains of inferences from an assumption: from single lines of links to chains within chains.
//!
//! A position becomes a [`Graph`] of numbered candidates, and [`reach`] follows its links from all of them at once.
//! That is enough for [`linear`], the chains that do not branch. For the rest, the [`Searcher`] follows each
//! assumption of a [`plan`] on a [`trail`] of its own, and [`proof`] looks for trails that clash or agree.

mod bits;
mod cycle;
mod graph;
mod lemma;
pub(crate) mod length;
mod linear;
mod method;
mod plan;
mod proof;
mod reach;
mod rivals;
mod searcher;
mod steps;
mod story;
mod tally;
mod trail;
mod unit;

use graph::{Graph, Literal};
pub(crate) use method::Method;
pub(crate) use searcher::Searcher;
pub(crate) use steps::steps;
pub(crate) use tally::{Finding, Keep};

use crate::pattern::Conclusion;

fn conclusion_of(graph: &Graph, literal: Literal) -> Conclusion {
    let candidate = graph.candidate(literal.id());
    match literal.is_on() {
        true => Conclusion::Place(candidate),
        false => Conclusion::remove(candidate.cell.into(), candidate.digit),
    }
}
