//! Many searches side by side.
//!
//! Each lane holds a node of some search. A lane whose node has ended takes one that waits in the same search, or else
//! starts the next search. Spare lanes take waiting nodes too, which is how one hard puzzle fills many.

use nonet_board::Grid;

use super::guess::Order;
use super::kernels::{Advance, Roots};
use super::placed::Placed;
use super::report::{LaneSet, Report};
use super::root::Root;
use super::{Descent, Engine, Goal, HANDOVER_LEAVES, Handover, PACKED_LANES, Work};

/// A further lane is wasted if its search stops early, so a search may hold one for this many nodes that it has ended.
const LEAVES_FOR_A_LANE: u64 = 2;
/// The same for the first lane past the cellwise kernel's, which doubles the cost of a step.
const LEAVES_FOR_A_SECOND_GROUP: u64 = 32;

#[derive(Default)]
struct Search {
    /// The name that [`Work::start`] gave it.
    id: usize,
    /// The nodes to come back to, the newest last.
    waiting: Vec<Placed>,
    solutions: u64,
    /// How many of its nodes have ended.
    leaves: u64,
    /// It is thrashing if it ends more than this many with no further solution. 0 once it has enough solutions.
    leaf_limit: u64,
    /// How many lanes work on it.
    lanes: u64,
}

impl Search {
    const fn is_stopped(&self) -> bool {
        self.leaves > self.leaf_limit
    }
}

pub(super) struct Lanes<'a> {
    engine: Engine,
    /// With none, every node takes the packed kernel.
    kernels: Option<Box<dyn Advance>>,
    /// How many lanes the cellwise kernel has, and how many there can be.
    group: usize,
    most_lanes: usize,
    goal: Goal,
    work: &'a mut dyn Work,
    /// A node for each lane, and then scratch.
    nodes: Vec<Placed>,
    /// For each lane, its place in `searches` and `roots`.
    lanes: Vec<usize>,
    searches: Vec<Search>,
    roots: Roots,
    finished_searches: Vec<usize>,
}

impl<'a> Lanes<'a> {
    pub fn new(
        engine: Engine,
        kernels: Option<Box<dyn Advance>>,
        goal: Goal,
        work: &'a mut dyn Work,
    ) -> Self {
        let (group, most_lanes) = kernels.as_ref().map_or((1, 1), |kernels| kernels.widths());
        Self {
            engine,
            kernels,
            group,
            most_lanes,
            goal,
            work,
            nodes: Vec::with_capacity(group),
            lanes: Vec::with_capacity(group),
            searches: Vec::new(),
            roots: Roots::default(),
            finished_searches: Vec::new(),
        }
    }

    /// Takes over a search, as number 0.
    pub fn take_over(&mut self, handover: &Handover) {
        let root = self.engine.root(&handover.root);
        self.roots.any_marks = root.marks.is_some();
        self.roots.all.push(root);
        let mut waiting = Vec::with_capacity(4 * self.group);
        waiting.extend(handover.descent.waiting().iter().map(|node| self.engine.placed(node)));
        self.searches.push(Search {
            id: 0,
            waiting,
            solutions: handover.solutions,
            // It has shown that it can use the cellwise kernel's lanes.
            leaves: LEAVES_FOR_A_LANE * self.group as u64,
            leaf_limit: self.goal.order.leaf_limit().into(),
            lanes: 1,
        });
        handover.descent.next_node().inspect(|node| self.open_lane(0, self.engine.placed(node)));
    }

    /// Runs until the work has no more searches.
    pub fn run(mut self) {
        loop {
            self.start_searches();
            self.widen_searches();
            if self.lanes.is_empty() {
                return;
            }
            let mut report = self.advance();
            for lane in report.solved.below(self.lanes.len()) {
                self.count_solution(lane, &mut report.ended);
            }
            // Highest first, since a lane that closes is replaced by the last.
            for lane in report.ended.below(self.lanes.len()) {
                self.move_on(lane);
            }
        }
    }

    /// Takes a step in every lane. The packed kernel searches on in a few lanes, or makes the guesses that a wide
    /// kernel leaves to it.
    fn advance(&mut self) -> Report {
        let (mut report, mut leaves_alone) = (Report::new(), 0);
        if let Some(kernels) = self.kernels.as_mut().filter(|_| self.lanes.len() > PACKED_LANES) {
            report = kernels.advance(&mut self.nodes, &self.lanes, &self.roots, self.goal.order);
            self.branch(report.guessed);
        } else {
            report.stalled.insert_all(0, (1 << self.lanes.len()) - 1);
            leaves_alone = HANDOVER_LEAVES;
        }
        for lane in report.stalled.below(self.lanes.len()) {
            self.descend(lane, leaves_alone, &mut report);
        }
        report
    }

    /// Places the lowest digit of each lane's guess. The nodes with its other digits wait.
    #[inline(never)]
    fn branch(&mut self, guessed: LaneSet) {
        let (lanes, nodes, searches) = (&self.lanes[..], &mut self.nodes[..], &mut self.searches[..]);
        for lane in guessed.below(lanes.len()) {
            let (node, waiting) = (&mut nodes[lane], &mut searches[lanes[lane]].waiting);
            let (cell, mut digits) = node.guess();
            while digits & (digits - 1) != 0 {
                // The digit goes in last: a copy would have to wait for that one byte.
                let top = waiting.len();
                waiting.push(*node);
                waiting[top].place(cell, digits.ilog2());
                digits ^= 1 << digits.ilog2();
            }
            node.place(cell, digits.trailing_zeros());
        }
    }

    /// Searches on from one lane's node in the packed kernel, for up to this many leaves. With 0, it takes one node.
    fn descend(&mut self, lane: usize, leaves: u32, report: &mut Report) {
        let (engine, index) = (self.engine, self.lanes[lane]);
        let (search, node) =
            (&mut self.searches[index], self.roots.all[index].node(engine, &self.nodes[lane]));
        let (mut descent, mut leaves_left) = (Descent::new(node), leaves);
        let solved = engine.descend(&mut descent, self.goal.order, &mut leaves_left);
        search.leaves += u64::from(leaves - leaves_left);
        if let Some(node) = descent.next_node() {
            self.nodes[lane] = engine.placed(node);
        }
        // The other nodes are of no use if this solution reaches the limit.
        if !solved || search.solutions + 1 < self.goal.limit {
            search.waiting.extend(descent.waiting().iter().map(|node| engine.placed(node)));
        }
        report.solved.insert_if(lane, solved);
        report.ended.insert_if(lane, solved || descent.next_node().is_none() || search.is_stopped());
    }

    fn count_solution(&mut self, lane: usize, ended: &mut LaneSet) {
        let index = self.lanes[lane];
        let search = &mut self.searches[index];
        if search.is_stopped() || search.solutions == self.goal.limit {
            return;
        }
        search.solutions += 1;
        if search.solutions == 1
            && self.goal.keep_first
            && let Some(solution) = Grid::from_values(self.nodes[lane].values())
        {
            self.work.first_solution(search.id, &solution);
        }
        if search.solutions < self.goal.limit {
            search.leaf_limit = search.leaves + u64::from(self.goal.order.leaf_limit());
            return;
        }
        search.leaf_limit = 0;
        if search.lanes > 1 {
            for (other, &search) in self.lanes.iter().enumerate() {
                ended.insert_if(other, search == index);
            }
        }
    }

    /// Gives a lane its next node, or closes it.
    fn move_on(&mut self, lane: usize) {
        let index = self.lanes[lane];
        let search = &mut self.searches[index];
        search.leaves += 1;
        if search.is_stopped() {
            search.waiting.clear();
        } else if let Some(node) = search.waiting.pop() {
            self.nodes[lane] = node;
            return;
        }
        search.lanes -= 1;
        if search.lanes == 0 {
            if search.is_stopped() && search.solutions < self.goal.limit && self.goal.order == Order::Fastest
            {
                let root = &self.roots.all[index];
                let found =
                    self.engine.search_by_learning(&root.node(self.engine, &root.placed), self.goal.limit);
                found.first.inspect(|first| self.work.first_solution(search.id, first));
                search.solutions = found.solutions;
            }
            self.work.finish(search.id, search.solutions);
            self.finished_searches.push(index);
        }
        if let Some(index) = self.start_search() {
            (self.lanes[lane], self.nodes[lane]) = (index, self.roots.all[index].placed);
        } else {
            self.lanes.swap_remove(lane);
            self.nodes[lane] = self.nodes[self.lanes.len()];
        }
    }

    fn start_searches(&mut self) {
        while self.lanes.len() < self.most_lanes
            && let Some(index) = self.start_search()
        {
            self.open_lane(index, self.roots.all[index].placed);
        }
    }

    /// Gives spare lanes to the searches that have proved long.
    fn widen_searches(&mut self) {
        if self.goal.order == Order::Reading || self.lanes.len() == self.most_lanes {
            return;
        }
        for index in 0..self.searches.len() {
            while let (lanes, search) = (self.lanes.len(), &mut self.searches[index])
                && lanes < self.most_lanes
                && search.leaves
                    >= search.lanes
                        * if lanes == self.group { LEAVES_FOR_A_SECOND_GROUP } else { LEAVES_FOR_A_LANE }
                && let Some(node) = search.waiting.pop()
            {
                search.lanes += 1;
                self.open_lane(index, node);
            }
        }
    }

    fn open_lane(&mut self, search: usize, node: Placed) {
        match self.nodes.get_mut(self.lanes.len()) {
            Some(scratch) => *scratch = node,
            None => self.nodes.push(node),
        }
        self.lanes.push(search);
    }

    /// Starts the work's next search, if one is ready, and gives its place in `searches`.
    fn start_search(&mut self) -> Option<usize> {
        if self.finished_searches.is_empty() {
            self.finished_searches.push(self.searches.len());
            self.searches.push(Search::default());
            self.roots.all.push(Root::new());
        }
        let index = *self.finished_searches.last()?;
        let (search, root) = (&mut self.searches[index], &mut self.roots.all[index]);
        search.id = self.work.start(root)?;
        (search.solutions, search.leaves, search.lanes) = (0, 0, 1);
        search.leaf_limit = self.goal.order.leaf_limit().into();
        self.roots.any_struck |= root.struck.is_some();
        self.roots.any_marks |= root.marks.is_some();
        self.finished_searches.pop()
    }
}
