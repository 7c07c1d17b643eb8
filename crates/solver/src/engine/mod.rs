//! The search engine, written once for any vector width. docs/solver.md explains it.
//!
//! Everything that touches a vector is `#[inline(always)]`: only code that is inlined into a `dispatch!` is
//! compiled for the instruction set that it chooses.

mod cellwise;
mod descent;
mod guess;
mod houses;
mod kernels;
mod lanes;
mod layout;
mod learning;
mod node;
mod packed;
mod pairing;
mod placed;
mod report;
mod root;
mod sliced;
mod tally;
#[cfg(test)]
mod tests;
mod transpose;
mod vector;

pub(crate) use descent::Descent;
use fearless_simd::{Level, Simd, dispatch};
pub(crate) use guess::Order;
use kernels::{Advance, Kernels};
use lanes::Lanes;
pub(crate) use node::Node;
use nonet_board::Grid;
use placed::Placed;
use report::Status;
pub(crate) use root::Root;

/// Up to this many nodes are cheapest one by one, in the packed kernel.
const PACKED_LANES: usize = 4;
/// A search leaves that kernel when more nodes than those wait at a dead end, or else after this many leaves.
const HANDOVER_LEAVES: u32 = 16;

/// A search that moves from one node at a time to the lanes.
struct Handover {
    root: Node,
    descent: Descent,
    solutions: u64,
}

/// What each search is for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    /// Stop at this many solutions, at least 1.
    pub limit: u64,
    /// In [`Order::Reading`], a search also stops when it thrashes.
    pub order: Order,
    /// Whether to hand the first solution to the work.
    pub keep_first: bool,
}

/// Supplies searches and takes their results. Searches finish in no set order.
pub(crate) trait Work {
    /// Writes the root of another search and names it, if one is ready. One may become ready when another finishes.
    fn start(&mut self, root: &mut Root) -> Option<usize>;
    /// A search that thrashes starts again, and may then give its first solution a second time.
    fn first_solution(&mut self, _id: usize, _solution: &Grid) {}
    fn finish(&mut self, id: usize, solutions: u64);
}

/// The result of one search.
#[derive(Default)]
pub(crate) struct Found {
    pub solutions: u64,
    pub first: Option<Grid>,
}

impl Work for Found {
    fn start(&mut self, _root: &mut Root) -> Option<usize> {
        None
    }

    fn first_solution(&mut self, _id: usize, solution: &Grid) {
        self.first = Some(*solution);
    }

    fn finish(&mut self, _id: usize, solutions: u64) {
        self.solutions = solutions;
    }
}

/// The engine on one instruction set.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Engine(pub Level);

impl Engine {
    pub fn node(self, values: &[u8; 81]) -> Node {
        dispatch!(self.0, simd => Node::from_values(simd, values))
    }

    pub fn root(self, node: &Node) -> Root {
        dispatch!(self.0, simd => Root::from_node(simd, node))
    }

    /// Runs all of the work's searches.
    pub fn search_all(self, goal: Goal, work: &mut dyn Work) {
        self.run_lanes(None, goal, work);
    }

    /// Runs one search, in the fastest order. It starts on one node at a time, and hands over to the lanes once
    /// its tree proves large enough to fill them.
    pub fn search(self, root: Node, limit: u64, keep_first: bool) -> Found {
        let (mut descent, mut found) = (Descent::new(root), Found::default());
        let mut leaves_left = HANDOVER_LEAVES;
        while found.solutions < limit
            && leaves_left > 0
            && self.descend(&mut descent, Order::Fastest, &mut leaves_left)
        {
            if keep_first && found.solutions == 0 {
                found.first = self.solution_at(&descent);
            }
            found.solutions += 1;
            leaves_left -= 1;
            descent.skip_node();
        }
        if found.solutions < limit && descent.next_node().is_some() {
            let goal = Goal { limit, order: Order::Fastest, keep_first };
            let handover = Handover { root, descent, solutions: found.solutions };
            self.run_lanes(Some(&handover), goal, &mut found);
        }
        found
    }

    /// The next solution in reading order, unless there is none or the search thrashes first.
    pub fn next_in_reading_order(self, descent: &mut Descent) -> Option<Grid> {
        let solution = self
            .descend(descent, Order::Reading, &mut Order::Reading.leaf_limit())
            .then(|| self.solution_at(descent))?;
        descent.skip_node();
        solution
    }

    fn descend(self, descent: &mut Descent, order: Order, leaves_left: &mut u32) -> bool {
        #[inline(always)]
        fn native<S: Simd>(simd: S, descent: &mut Descent, order: Order, leaves_left: &mut u32) -> bool {
            descent.find_solution::<S, S::u32s>(simd, order, leaves_left)
        }
        dispatch!(self.0, simd => native(simd, descent, order, leaves_left))
    }

    #[inline(never)]
    fn settle(self, node: &mut Node) -> Status {
        #[inline(always)]
        fn native<S: Simd>(simd: S, node: &mut Node) -> Status {
            packed::settle::<S, S::u32s>(simd, node)
        }
        dispatch!(self.0, simd => native(simd, node))
    }

    #[cold]
    #[inline(never)]
    fn search_by_learning(self, root: &Node, limit: u64) -> Found {
        dispatch!(self.0, simd => learning::search(simd, root, limit))
    }

    fn solution_at(self, descent: &Descent) -> Option<Grid> {
        Grid::from_values(self.singles(descent.next_node()?))
    }

    fn placed(self, node: &Node) -> Placed {
        Placed::new(&self.singles(node))
    }

    #[inline(never)]
    fn singles(self, node: &Node) -> [u8; 81] {
        dispatch!(self.0, simd => node.singles(simd))
    }

    fn run_lanes(self, handover: Option<&Handover>, goal: Goal, work: &mut dyn Work) {
        fn native<S: Simd>(simd: S) -> Box<dyn Advance> {
            Box::new(Kernels::<S, S::u32s, S::u16s>::new(simd))
        }
        // The site makes one puzzle at a time, which is not worth their download.
        let kernels = (!cfg!(nonet_small)).then(|| dispatch!(self.0, simd => native(simd)));
        let mut lanes = Lanes::new(self, kernels, goal, work);
        if let Some(handover) = handover {
            lanes.take_over(handover);
        }
        lanes.run();
    }
}
