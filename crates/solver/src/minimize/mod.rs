mod remaining;

use nonet_board::{Candidate, Cell, CellSet, Digit, Grid, Symmetry};
use remaining::{Need, Remaining};

use crate::engine::{Goal, Order, Root, Work};
use crate::{Outcome, Solver};

/// A grid with one solution, and the order in which to try removing its clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thinning<'a> {
    grid: Grid,
    order: &'a [Cell],
    symmetry: Symmetry,
    min_clues: usize,
}

impl<'a> Thinning<'a> {
    /// Tries to blank each cell of `order` in turn.
    pub const fn new(grid: Grid, order: &'a [Cell]) -> Self {
        Self { grid, order, symmetry: Symmetry::None, min_clues: 0 }
    }

    /// Lets each cell go or stay together with its group under this symmetry. Name one cell of each group.
    #[must_use]
    pub const fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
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
        // Knowing the solution spares more searches than it takes.
        let partial: Vec<Grid> =
            thinnings.iter().map(|thinning| thinning.grid).filter(|grid| !grid.is_full()).collect();
        let mut outcomes = self.solve_batch(&partial).into_iter();
        let mut solution_of = |grid: Grid| match if grid.is_full() { None } else { outcomes.next() } {
            Some(Outcome::Unique(solution)) => solution,
            _ => grid,
        };
        let mut work = Thinners {
            thinners: thinnings
                .iter()
                .map(|thinning| Thinner::new(thinning, &solution_of(thinning.grid)))
                .collect(),
            ready: (0..thinnings.len()).rev().collect(),
        };
        self.engine.search_all(Goal { limit: 1, order: Order::Fastest, keep_first: false }, &mut work);
        work.thinners.iter().map(|thinner| thinner.clues.grid).collect()
    }
}

/// A [`Thinning`] under way.
///
/// A clue can go if no solution has another digit in its cell. That is a yes or a no, whichever solution the engine
/// meets first, so the result does not depend on the back end.
struct Thinner<'a> {
    thinning: &'a Thinning<'a>,
    /// What is left, without the cells of `group` that have passed their test.
    clues: Remaining,
    /// The clues on trial.
    group: CellSet,
    untried: &'a [Cell],
}

impl<'a> Thinner<'a> {
    fn new(thinning: &'a Thinning<'a>, solution: &Grid) -> Self {
        Self {
            thinning,
            clues: Remaining::new(&thinning.grid, solution),
            group: CellSet::EMPTY,
            untried: thinning.order,
        }
    }

    /// Removes clues until one needs a search: it was needed after all if a solution has another digit there.
    fn next_test(&mut self) -> Option<(Cell, Digit)> {
        loop {
            let Some(cell) = (self.group & self.clues.cells).first() else {
                let &cell = self.untried.split_off_first()?;
                let group = self.clues.cells
                    & match self.thinning.symmetry {
                        Symmetry::None => CellSet::of(cell),
                        symmetry => symmetry.group_of(cell),
                    };
                let enough = self.thinning.min_clues == 0
                    || (self.clues.cells - group).len() >= self.thinning.min_clues;
                self.group = if enough { group } else { CellSet::EMPTY };
                continue;
            };
            let digit = self.thinning.grid.get(cell)?;
            match self.clues.remove(cell, digit) {
                Need::No => {}
                Need::Yes => self.keep_group(),
                Need::Unknown => return Some((cell, digit)),
            }
        }
    }

    fn keep_group(&mut self) {
        for cell in std::mem::take(&mut self.group) {
            if let Some(digit) = self.thinning.grid.get(cell) {
                self.clues.restore(cell, digit);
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
    fn start(&mut self, root: &mut Root) -> Option<usize> {
        loop {
            let index = self.ready.pop()?;
            let thinner = &mut self.thinners[index];
            if let Some((cell, digit)) = thinner.next_test() {
                root.set_grid(&thinner.clues.grid, Some(Candidate::new(cell, digit)));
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
