//! Chains of inferences from an assumption: from single lines of links to chains within chains.
//!
//! A position becomes a [`graph`] of numbered candidates, and [`reachability`] follows its links from all of them at
//! once. That is enough for [`linear`], the chains that do not branch. For the rest, the [`Searcher`] makes a
//! [`propagation`] of each of the [`assumptions`], and [`proof`] looks for those that contradict themselves or agree.

mod assumptions;
mod bits;
mod branch_lengths;
mod cycle;
mod explanation;
mod findings;
mod graph;
mod hints;
mod lemma;
pub(crate) mod length;
mod linear;
mod method;
mod nishio;
mod proof;
mod propagation;
mod reachability;
mod searcher;
mod strong_links;
mod unit;
mod weak_links;

pub(crate) use findings::{Finding, Keep};
pub(crate) use hints::steps;
pub(crate) use method::Method;
pub(crate) use searcher::{Searcher, Spend};
