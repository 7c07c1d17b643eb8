//! Every lane's stack of nodes to come back to, in one allocation.

use super::node::Node;

/// The top of a stack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stack(u32);

impl Stack {
    pub const EMPTY: Self = Self(u32::MAX);
}

/// Linked lists in an arena. The slot freed last is used first, while it is still in the cache.
pub(super) struct Stacks {
    nodes: Vec<Node>,
    /// For each slot, the rest of its list.
    below: Vec<Stack>,
    unused: Stack,
}

impl Stacks {
    pub fn new() -> Self {
        Self { nodes: Vec::with_capacity(32), below: Vec::with_capacity(32), unused: Stack::EMPTY }
    }

    /// Gives the new top, for the caller to fill.
    #[inline(always)]
    pub fn push(&mut self, stack: &mut Stack) -> &mut Node {
        if self.unused == Stack::EMPTY {
            self.unused = Stack(self.nodes.len() as u32);
            self.nodes.push(Node::EMPTY);
            self.below.push(Stack::EMPTY);
        }
        let slot = self.unused.0 as usize;
        self.unused = std::mem::replace(&mut self.below[slot], *stack);
        *stack = Stack(slot as u32);
        &mut self.nodes[slot]
    }

    #[inline(always)]
    pub fn pop(&mut self, stack: &mut Stack) -> Option<&Node> {
        let top = *stack;
        *stack = std::mem::replace(self.below.get_mut(top.0 as usize)?, self.unused);
        self.unused = top;
        self.nodes.get(top.0 as usize)
    }

    /// Takes the oldest node, which is the root of the largest subtree.
    #[inline(always)]
    pub fn pop_bottom(&mut self, stack: &mut Stack) -> Option<&Node> {
        let (mut above, mut bottom) = (None, *stack);
        while let next = *self.below.get(bottom.0 as usize)?
            && next != Stack::EMPTY
        {
            (above, bottom) = (Some(bottom), next);
        }
        *above.map_or(stack, |above| &mut self.below[above.0 as usize]) = Stack::EMPTY;
        self.pop(&mut bottom)
    }

    #[inline(always)]
    pub fn clear(&mut self, stack: &mut Stack) {
        while self.pop(stack).is_some() {}
    }
}
