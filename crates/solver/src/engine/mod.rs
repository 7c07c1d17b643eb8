//! The search engine. docs/solver.md explains it.

mod bands;
mod digit_lanes;
mod node;

use fearless_simd::{Level, dispatch};
pub(crate) use node::Node;

/// Reports up to `limit` solutions, in no set order, and counts them.
pub(crate) fn search(level: Level, root: Node, limit: u64, visit: &mut dyn FnMut(&Node)) -> u64 {
    dispatch!(level, simd => digit_lanes::search(simd, root, limit, visit))
}
