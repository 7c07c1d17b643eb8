use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use nonet_board::{ByCell, Cell, CellSet, DigitSet, Grid};

use crate::constraint::Constraint;
use crate::decoration::Decoration;
use crate::digits::no_repeats;
use crate::error::{MAX_CONSTRAINTS, RulesError};
use crate::layout::Layout;
use crate::relation::Relation;
use crate::rule::Board;
use crate::violation::Violation;

/// The rules of a puzzle: a layout, and constraints that fit on it. They need not have a solution.
#[derive(Clone, Debug)]
pub struct Rules {
    board: Board,
    constraints: Vec<Constraint>,
    /// Worked out on first use: it can be a thousand times the size of the rest, and a file may hold many puzzles.
    derived: OnceLock<Derived>,
}

#[derive(Clone, Debug)]
struct Derived {
    /// The relations of each constraint.
    relations: Vec<Vec<Relation>>,
    /// The cells that each constraint bears on.
    scopes: Vec<CellSet>,
    houses: Vec<CellSet>,
    peers: Box<ByCell<CellSet>>,
}

impl Rules {
    /// Lays constraints on a board.
    ///
    /// # Errors
    ///
    /// A constraint lies off the board or makes no sense on it, or there are more than 1,000.
    pub fn new(
        layout: Layout,
        constraints: impl IntoIterator<Item = Constraint>,
    ) -> Result<Self, RulesError> {
        let constraints: Vec<Constraint> = constraints.into_iter().take(MAX_CONSTRAINTS + 1).collect();
        if constraints.len() > MAX_CONSTRAINTS {
            return Err(RulesError::TooManyConstraints);
        }
        constraints.iter().try_for_each(|constraint| constraint.check(&layout))?;
        Ok(Self::of_checked(layout, constraints))
    }

    /// These rules and further constraints.
    ///
    /// # Errors
    ///
    /// As [`Rules::new`].
    pub fn with(&self, constraints: impl IntoIterator<Item = Constraint>) -> Result<Self, RulesError> {
        Self::new(*self.layout(), self.constraints.iter().cloned().chain(constraints))
    }

    /// The size and the regions.
    pub const fn layout(&self) -> &Layout {
        &self.board.layout
    }

    /// The constraints, in the order given.
    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// Whether these are the rules of classic 9×9 Sudoku and no more.
    pub fn is_classic(&self) -> bool {
        *self.layout() == Layout::CLASSIC && self.constraints.is_empty()
    }

    /// The sets that hold every digit once: rows, columns, regions, and then those that constraints make.
    pub fn houses(&self) -> &[CellSet] {
        &self.derived().houses
    }

    /// The cells that may not repeat the digit of `cell`, by a house or a [`Relation::Distinct`].
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.derived().peers[cell]
    }

    /// Each constraint with what it asks of the digits.
    pub fn relations(&self) -> impl Iterator<Item = (&Constraint, &[Relation])> {
        self.constraints.iter().zip(self.derived().relations.iter().map(Vec::as_slice))
    }

    /// Each constraint with what is drawn for it. Some, such as anti-knight, have nothing.
    pub fn decorations(&self) -> impl Iterator<Item = (&Constraint, Vec<Decoration>)> {
        self.constraints.iter().map(|constraint| (constraint, constraint.decorations(self.layout())))
    }

    /// Whether the digits of `grid` break no rule. With blanks, that does not show that it can be completed.
    pub fn holds(&self, grid: &Grid) -> bool {
        self.strays(grid).is_empty()
            && self.layout_houses().all(|house| no_repeats(grid, house))
            && self.constraints.iter().all(|constraint| constraint.holds(&self.board, grid))
    }

    /// The digits that `cell` could hold without breaking a rule, given the other digits of `grid`. A constraint that
    /// those break already rules out nothing.
    pub fn allowed_digits(&self, grid: &Grid, cell: Cell) -> DigitSet {
        let with = |digit| {
            let mut grid = *grid;
            grid.set(cell, digit);
            grid
        };
        let mut digits = self.layout().digits()
            - self.peers(cell).iter().filter_map(|peer| grid.get(peer)).collect::<DigitSet>();
        for (constraint, scope) in self.constraints.iter().zip(&self.derived().scopes) {
            if scope.contains(cell) && constraint.holds(&self.board, &with(None)) {
                digits = digits
                    .iter()
                    .filter(|&digit| constraint.holds(&self.board, &with(Some(digit))))
                    .collect();
            }
        }
        if self.layout().cells().contains(cell) { digits } else { DigitSet::EMPTY }
    }

    /// Whether `grid` fills the board and breaks no rule.
    pub fn is_solution(&self, grid: &Grid) -> bool {
        grid.filled() == self.layout().cells() && self.holds(grid)
    }

    /// Where `grid` breaks the rules. Empty exactly when they hold.
    pub fn violations(&self, grid: &Grid) -> Vec<Violation> {
        let mut violations: Vec<Violation> = self.strays(grid).iter().map(Violation::stray).collect();
        violations.extend(Violation::repeats(self.layout(), grid));
        for constraint in &self.constraints {
            violations.extend(Violation::of_constraint(constraint, &self.board, grid));
        }
        violations
    }

    /// The cells off the board that are filled, and those on it with too large a digit.
    pub(crate) fn strays(&self, grid: &Grid) -> CellSet {
        let too_large = (!self.layout().digits()).iter().map(|digit| grid.cells_with(digit));
        too_large.fold(grid.filled() - self.layout().cells(), CellSet::union)
    }

    fn layout_houses(&self) -> impl Iterator<Item = CellSet> {
        let layout = self.layout();
        layout.rows().chain(layout.columns()).chain(layout.regions().iter().copied())
    }

    fn of_checked(layout: Layout, constraints: Vec<Constraint>) -> Self {
        let mut board = Board { layout, dots: Vec::new(), xvs: Vec::new() };
        for constraint in &constraints {
            match constraint {
                Constraint::WhiteDot(dot) => board.dots.push(dot.cells.into()),
                Constraint::BlackDot(dot) => board.dots.push(dot.cells.into()),
                Constraint::Xv(mark) => board.xvs.push(mark.cells.into()),
                _ => {}
            }
        }
        Self { board, constraints, derived: OnceLock::new() }
    }

    #[inline]
    fn derived(&self) -> &Derived {
        self.derived.get_or_init(|| self.derive())
    }

    fn derive(&self) -> Derived {
        let relations: Vec<Vec<Relation>> =
            self.constraints.iter().map(|constraint| constraint.relations(&self.board)).collect();
        let distinct = relations.iter().flatten().filter_map(|relation| match relation {
            Relation::Distinct(cells) => Some(*cells),
            _ => None,
        });
        let (mut houses, mut peers) = (Vec::with_capacity(32), Box::<ByCell<CellSet>>::default());
        for cells in self.layout_houses().chain(distinct) {
            if cells.len() == self.layout().size() && !houses.contains(&cells) {
                houses.push(cells);
            }
            for cell in cells {
                peers[cell] |= cells;
            }
        }
        Cell::ALL.into_iter().for_each(|cell| peers[cell].remove(cell));
        let scope = |relations: &Vec<Relation>| {
            relations.iter().map(Relation::cells).fold(CellSet::EMPTY, CellSet::union)
        };
        Derived { scopes: relations.iter().map(scope).collect(), relations, houses, peers }
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (self.layout(), &self.constraints) == (other.layout(), &other.constraints)
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.layout(), &self.constraints).hash(state);
    }
}

/// A layout with no constraints.
impl From<Layout> for Rules {
    fn from(layout: Layout) -> Self {
        Self::of_checked(layout, Vec::new())
    }
}

/// The classic rules.
impl Default for Rules {
    fn default() -> Self {
        Layout::CLASSIC.into()
    }
}
