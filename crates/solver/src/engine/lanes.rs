//! Many searches side by side.
//!
//! Each lane holds a node and has its own stack. A lane whose node has ended pops that stack, or else starts the
//! next search, or else steals the oldest node of another lane. Stealing is how one hard puzzle fills many lanes.

use fearless_simd::prelude::*;

use super::guess::{Guess, Order};
use super::node::Node;
use super::report::Report;
use super::sliced::Sliced;
use super::stacks::{Stack, Stacks};
use super::vector::Vector;
use super::{Goal, PATIENCE, Work, packed};

#[derive(Clone, Copy)]
struct Lane {
    /// Its place in `Lanes::searches`.
    search: usize,
    stack: Stack,
}

struct Search {
    /// The name that [`Work::start`] gave it.
    id: usize,
    solutions: u64,
    guesses: u32,
    /// How many lanes work on it.
    lanes: u32,
    stopped: bool,
}

pub(super) struct Lanes<'a, S, V> {
    simd: S,
    goal: Goal,
    work: &'a mut dyn Work,
    /// A node for each lane, and then scratch.
    nodes: Vec<Node>,
    lanes: Vec<Lane>,
    stacks: Stacks,
    searches: Vec<Search>,
    finished_searches: Vec<usize>,
    /// How many nodes have ended.
    leaves: usize,
    /// The lane to steal from next.
    victim: usize,
    sliced: Option<Box<Sliced<V>>>,
}

impl<'a, S: Simd, V: Vector<S>> Lanes<'a, S, V> {
    #[inline(always)]
    pub fn new(simd: S, goal: Goal, work: &'a mut dyn Work) -> Self {
        Self {
            simd,
            goal,
            work,
            nodes: Vec::with_capacity(16),
            lanes: Vec::with_capacity(16),
            stacks: Stacks::new(),
            searches: Vec::new(),
            finished_searches: Vec::new(),
            leaves: 0,
            victim: 0,
            sliced: None,
        }
    }

    /// Takes over a search that has got as far as `stack`, its next node last.
    #[inline(always)]
    pub fn resume(&mut self, id: usize, stack: &[Node]) {
        if let Some((&next, waiting)) = stack.split_last() {
            let mut lane = self.open_search(id);
            for &node in waiting {
                *self.stacks.push(&mut lane.stack) = node;
            }
            self.nodes.push(next);
            self.lanes.push(lane);
        }
    }

    /// Runs until the work has no more searches.
    #[inline(always)]
    pub fn run(mut self) {
        loop {
            self.add_lanes();
            if self.lanes.is_empty() {
                return;
            }
            let mut report = self.advance();
            self.branch(&mut report);
            for lane in report.solved.below(self.lanes.len()) {
                self.count_solution(lane, &mut report.ended);
            }
            // Highest first, since a lane that closes is replaced by the last.
            for lane in report.ended.below(self.lanes.len()) {
                self.move_on(lane);
            }
        }
    }

    /// Runs the kernel that is the cheapest for this many lanes.
    #[inline(always)]
    fn advance(&mut self) -> Report {
        let (simd, lanes) = (self.simd, self.lanes.len());
        let sliced = lanes * 4 >= V::BITS;
        let width = if sliced { V::BITS } else { lanes.next_multiple_of(V::BLOCKS) };
        if self.nodes.len() < width {
            self.nodes.resize(width, Node::EMPTY);
        }
        if sliced {
            let kernel = self.sliced.get_or_insert_with(|| Sliced::new(V::splat(simd, 0)));
            return kernel.advance(simd, &mut self.nodes, lanes, self.goal.order);
        }
        let mut report = Report::new();
        if lanes == 1 {
            report.record(0, packed::settle::<S, V>(simd, &mut self.nodes[0]));
        } else {
            packed::advance::<S, V>(simd, &mut self.nodes, lanes, &mut report);
        }
        report
    }

    #[inline(always)]
    fn branch(&mut self, report: &mut Report) {
        if let Some(kernel) = self.sliced.take() {
            for lane in report.guessed.below(self.lanes.len()) {
                self.split(lane, kernel.guess(lane));
            }
            self.sliced = Some(kernel);
        }
        for lane in report.stalled.below(self.lanes.len()) {
            self.split(lane, self.nodes[lane].guess(self.simd, self.goal.order));
            let search = &mut self.searches[self.lanes[lane].search];
            if self.goal.order == Order::Reading {
                search.guesses += 1;
                search.stopped = search.guesses > PATIENCE;
                report.ended.insert_if(lane, search.stopped);
            }
        }
    }

    #[inline(always)]
    fn split(&mut self, lane: usize, guess: Guess) {
        *self.stacks.push(&mut self.lanes[lane].stack) = self.nodes[lane].split(self.simd, guess);
    }

    #[inline(always)]
    fn count_solution(&mut self, lane: usize, ended: &mut super::report::LaneSet) {
        let index = self.lanes[lane].search;
        let search = &mut self.searches[index];
        if search.stopped {
            return;
        }
        search.solutions += 1;
        if search.solutions == 1 && self.goal.keep_first {
            self.work.first_solution(search.id, &self.nodes[lane].to_grid(self.simd));
        }
        search.stopped = search.solutions == self.goal.limit;
        if search.stopped && search.lanes > 1 {
            for (other, lane) in self.lanes.iter().enumerate() {
                ended.insert_if(other, lane.search == index);
            }
        }
    }

    /// Gives a lane its next node, or closes it.
    #[inline(always)]
    fn move_on(&mut self, index: usize) {
        self.leaves += 1;
        let lane = &mut self.lanes[index];
        let search = &mut self.searches[lane.search];
        if search.stopped {
            self.stacks.clear(&mut lane.stack);
        } else if let Some(node) = self.stacks.pop(&mut lane.stack) {
            self.nodes[index] = *node;
            return;
        }
        search.lanes -= 1;
        if search.lanes == 0 {
            self.work.finish(search.id, search.solutions);
            self.finished_searches.push(lane.search);
        }
        if let Some(id) = self.work.start(&mut self.nodes[index]) {
            self.lanes[index] = self.open_search(id);
        } else {
            self.lanes.swap_remove(index);
            self.nodes[index] = self.nodes[self.lanes.len()];
        }
    }

    /// Opens lanes for new searches, and then for stolen nodes.
    #[inline(always)]
    fn add_lanes(&mut self) {
        // A stolen node is wasted if its search stops early, so the lanes widen only as the work proves long.
        let width = match self.goal.order {
            Order::Fastest => (self.leaves / 8).max(8).next_multiple_of(V::BLOCKS),
            Order::Reading => 0,
        };
        let mut more_work = true;
        while self.lanes.len() < V::BITS {
            let index = self.lanes.len();
            if self.nodes.len() == index {
                self.nodes.push(Node::EMPTY);
            }
            let lane = if more_work && let Some(id) = self.work.start(&mut self.nodes[index]) {
                self.open_search(id)
            } else if index < width && !self.stacks.is_empty() {
                more_work = false;
                self.steal(index)
            } else {
                return;
            };
            self.lanes.push(lane);
        }
    }

    /// Some stack must hold a node.
    #[inline(always)]
    fn steal(&mut self, thief: usize) -> Lane {
        loop {
            self.victim = if self.victim + 1 < thief { self.victim + 1 } else { 0 };
            let victim = &mut self.lanes[self.victim];
            if let Some(node) = self.stacks.pop_bottom(&mut victim.stack) {
                self.nodes[thief] = *node;
                self.searches[victim.search].lanes += 1;
                return Lane { search: victim.search, stack: Stack::EMPTY };
            }
        }
    }

    #[inline(always)]
    fn open_search(&mut self, id: usize) -> Lane {
        let search = Search { id, solutions: 0, guesses: 0, lanes: 1, stopped: false };
        let index = self.finished_searches.pop().unwrap_or(self.searches.len());
        match self.searches.get_mut(index) {
            Some(slot) => *slot = search,
            None => self.searches.push(search),
        }
        Lane { search: index, stack: Stack::EMPTY }
    }
}
