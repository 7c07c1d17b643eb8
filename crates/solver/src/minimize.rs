use nonet_board::{ByHouse, Cell, CellSet, Digit, DigitSet, Grid};

use crate::Solver;
use crate::engine::{Engine, Goal, Node, Order, Work};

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
    /// A grid must have one solution to begin with. For any other, the result is some part of its clues.
    pub fn minimize_batch(self, thinnings: &[Thinning<'_>]) -> Vec<Grid> {
        let mut work = Thinners {
            thinners: thinnings.iter().map(|thinning| Thinner::new(self.engine, thinning)).collect(),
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
    /// The grid as it was at the start.
    start: Node,
    /// The digits that `clues` show in each house.
    shown: ByHouse<DigitSet>,
    /// What is left, without the cells of `group` that have passed their test.
    clues: CellSet,
    /// The clues on trial.
    group: CellSet,
    next_group: usize,
}

impl<'a> Thinner<'a> {
    fn new(engine: Engine, thinning: &'a Thinning<'a>) -> Self {
        let (mut start, none) = (Node::EMPTY, CellSet::EMPTY);
        engine.load(&thinning.grid, &mut start);
        let mut thinner =
            Self { thinning, start, shown: ByHouse::default(), clues: none, group: none, next_group: 0 };
        thinner.restore(thinning.grid.filled());
        thinner
    }

    /// Removes clues until one needs a search: it was needed after all if a solution has another digit there.
    fn next_test(&mut self) -> Option<(Cell, Digit)> {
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

            // While the grid is still dense, the cell's houses often show every other digit.
            let mut seen = DigitSet::EMPTY;
            for house in cell.houses() {
                seen |= self.shown[house];
                self.shown[house].remove(digit);
            }
            if seen != DigitSet::ALL {
                return Some((cell, digit));
            }
        }
    }

    fn restore(&mut self, cells: CellSet) {
        self.clues |= cells;
        for cell in cells {
            for house in cell.houses() {
                self.shown[house].extend(self.thinning.grid.get(cell));
            }
        }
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
            let thinner = &mut self.thinners[index];
            if let Some((cell, digit)) = thinner.next_test() {
                *root = thinner.start;
                root.open(!thinner.clues);
                root.remove(cell, digit);
                return Some(index);
            }
        }
    }

    fn finish(&mut self, index: usize, solutions: u64) {
        if solutions > 0 {
            let group = std::mem::take(&mut self.thinners[index].group);
            self.thinners[index].restore(group);
        }
        self.ready.push(index);
    }
}
