//! A depth-first search on one node at a time: the quickest way through an easy puzzle.

use fearless_simd::prelude::*;

use super::guess::Order;
use super::node::Node;
use super::report::Status;
use super::vector::Vector;
use super::{PACKED_LANES, packed};

/// What is left of a search.
#[derive(Clone, Debug)]
pub(crate) struct Descent {
    /// Kept off the stack, so that a puzzle that takes no guess allocates nothing.
    next: Option<Node>,
    stack: Vec<Node>,
}

impl Descent {
    pub(crate) const fn new(root: Node) -> Self {
        Self { next: Some(root), stack: Vec::new() }
    }

    /// The node that is searched next. `None` means that the search is over.
    pub(crate) const fn next_node(&self) -> Option<&Node> {
        self.next.as_ref()
    }

    #[inline(always)]
    pub(crate) fn skip_node(&mut self) {
        self.next = self.stack.pop();
    }

    /// The nodes to come back to after the next, the first of them last.
    pub(super) fn waiting(&self) -> &[Node] {
        &self.stack
    }

    /// Searches on, and leaves a solution as the next node if it gives `true`. Each dead end uses one of
    /// `leaves_left`, or all of them if the lanes would do better. With none left, it still takes one node.
    #[inline(always)]
    pub(super) fn find_solution<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        order: Order,
        leaves_left: &mut u32,
    ) -> bool {
        while let Some(node) = &mut self.next {
            match packed::settle::<S, V>(simd, node) {
                Status::Solved => return true,
                Status::Dead => {
                    let is_wide = order == Order::Fastest && self.stack.len() > PACKED_LANES;
                    *leaves_left = if is_wide { 0 } else { leaves_left.saturating_sub(1) };
                    self.skip_node();
                }
                Status::Moving | Status::Stalled => {
                    let (parent, mut branches) = (*node, node.branches(simd, order));
                    self.stack.reserve(16);
                    while let Some(guess) = branches.next() {
                        if branches.is_empty() {
                            *node = parent.with(simd, guess);
                        } else {
                            self.stack.push(parent.with(simd, guess));
                        }
                    }
                }
            }
            if *leaves_left == 0 {
                break;
            }
        }
        false
    }
}
