use nonet_board::{ByDigit, Candidates, CellSet, Digit, Grid};

use crate::Solver;
use crate::engine::{Goal, Node, Order, Work};

/// A grid with one solution, and the order in which to try removing its clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thinning<'a> {
    grid: Grid,
    groups: &'a [CellSet],
    min_clues: usize,
}

impl<'a> Thinning<'a> {
    /// Tries to blank each of `groups` in turn. The cells of a group go or stay together.
    pub const fn new(grid: Grid, groups: &'a [CellSet]) -> Self {
        Self { grid, groups, min_clues: 0 }
    }

    /// Keeps any group whose removal would leave fewer clues than this.
    #[must_use]
    pub const fn min_clues(self, min_clues: usize) -> Self {
        Self { min_clues, ..self }
    }
}

impl Solver {
    /// For each grid, removes each group of clues in turn if only one solution remains without it.
    ///
    /// A grid must have one solution to begin with.
    pub fn minimize_batch(self, thinnings: &[Thinning<'_>]) -> Vec<Grid> {
        let mut work = Thinners {
            thinners: thinnings.iter().map(Thinner::new).collect(),
            ready: (0..thinnings.len()).rev().collect(),
        };
        self.engine.search_all(Goal { limit: 1, order: Order::Fastest, keep_first: false }, &mut work);
        work.thinners.iter().map(|thinner| thinner.thinning.grid.restricted_to(thinner.clues)).collect()
    }
}

/// A [`Thinning`] under way.
///
/// A clue can go if no solution has another digit in its cell. That is a yes or a no, whichever solution the engine
/// meets first, so the result does not depend on the back end.
struct Thinner<'a> {
    thinning: &'a Thinning<'a>,
    /// The cells that hold each digit in the first grid.
    places: ByDigit<CellSet>,
    /// What is left, without the cells of `group` that have passed their test.
    clues: CellSet,
    /// The clues on trial.
    group: CellSet,
    next_group: usize,
}

impl<'a> Thinner<'a> {
    fn new(thinning: &'a Thinning<'a>) -> Self {
        let places = ByDigit::from_fn(|digit| thinning.grid.cells_with(digit));
        Self { thinning, places, clues: thinning.grid.filled(), group: CellSet::EMPTY, next_group: 0 }
    }

    /// Removes the next clue on trial, and gives the marks that have a solution if it is needed after all.
    fn next_test(&mut self) -> Option<Candidates> {
        loop {
            while !self.group.intersects(self.clues) {
                let group = *self.thinning.groups.get(self.next_group)? & self.clues;
                self.next_group += 1;
                let enough =
                    self.thinning.min_clues == 0 || (self.clues - group).len() >= self.thinning.min_clues;
                self.group = if enough { group } else { CellSet::EMPTY };
            }
            let cell = (self.group & self.clues).first()?;
            let digit = self.thinning.grid.get(cell)?;
            self.clues.remove(cell);

            // While the grid is still dense, the cell's peers often show every other digit.
            let seen = cell.peers() & self.clues;
            if Digit::ALL
                .iter()
                .fold(0, |shown, &other| shown + u32::from(self.places[other].intersects(seen)))
                < 8
            {
                let mut marks = Candidates::from(ByDigit::from_fn(|digit| self.places[digit] | !self.clues));
                marks.remove(cell, digit);
                return Some(marks);
            }
        }
    }

    fn keep_group(&mut self) {
        self.clues |= std::mem::take(&mut self.group);
    }
}

struct Thinners<'a> {
    thinners: Vec<Thinner<'a>>,
    /// Those with no test running.
    ready: Vec<usize>,
}

impl Work for Thinners<'_> {
    fn start(&mut self, root: &mut Node) -> Option<usize> {
        loop {
            let index = self.ready.pop()?;
            if let Some(marks) = self.thinners[index].next_test() {
                *root = Node::from_marks(&marks);
                return Some(index);
            }
        }
    }

    fn finish(&mut self, index: usize, solutions: u64) {
        if solutions > 0 {
            self.thinners[index].keep_group();
        }
        self.ready.push(index);
    }
}
