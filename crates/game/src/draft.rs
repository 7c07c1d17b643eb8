use nonet_board::{Cell, CellSet, Grid};
use nonet_solver::{Puzzle, PuzzleError, Verdict, verdict};

use crate::Input;

/// A puzzle that the player is typing in, with what is wrong with it so far.
///
/// ```
/// use nonet_game::{Digit, Draft, Grid, Input};
///
/// let mut draft = Draft::new(Grid::EMPTY);
/// draft.handle(Input::Digit(Digit::D5));
/// draft.handle(Input::Digit(Digit::D5));
/// assert_eq!(draft.trouble().to_string(), "r1c1 r1c2");
/// assert!(draft.puzzle().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    grid: Grid,
    cursor: Cell,
    puzzle: Result<Puzzle, PuzzleError>,
    trouble: CellSet,
}

impl Draft {
    /// Starts from `grid`, with the cursor in the first cell.
    pub fn new(grid: Grid) -> Self {
        let puzzle = Puzzle::new(grid);
        let trouble = puzzle.as_ref().err().map_or(CellSet::EMPTY, |error| trouble(&grid, error));
        Self { grid, cursor: Cell::ALL[0], puzzle, trouble }
    }

    /// Acts on an input. A digit or [`Input::Next`] goes on to the next cell in reading order, and
    /// [`Input::Previous`] goes back. The cursor, [`Input::Erase`] and [`Input::Restart`] work as in a game.
    pub fn handle(&mut self, input: Input) {
        let (mut grid, cursor) = (self.grid, self.cursor);
        let shifted = |by: usize| Cell::ALL[(cursor.index() + by) % Cell::ALL.len()];
        match input {
            Input::Move(direction) => self.cursor = direction.next_to(cursor),
            Input::Select(cell) | Input::Press(cell) => self.cursor = cell,
            Input::Digit(digit) | Input::Pad(digit) => {
                grid.set(cursor, digit);
                self.cursor = shifted(1);
            }
            Input::Next => self.cursor = shifted(1),
            Input::Previous => self.cursor = shifted(Cell::ALL.len() - 1),
            Input::Erase => grid.set(cursor, None),
            Input::Restart => (grid, self.cursor) = (Grid::EMPTY, Cell::ALL[0]),
            _ => {}
        }
        if grid != self.grid {
            *self = Self { cursor: self.cursor, ..Self::new(grid) };
        }
    }

    /// The digits so far.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cell that the next digit goes in.
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The puzzle, or why the digits are not one.
    ///
    /// # Errors
    ///
    /// A clash, no solution, or several.
    pub fn puzzle(&self) -> Result<&Puzzle, &PuzzleError> {
        self.puzzle.as_ref()
    }

    /// The cells to mark: those that clash; or with no solution, the likely slips, which are the digits without
    /// any one of which there would be one; or with several, the cells in which two of them differ.
    pub fn trouble(&self) -> CellSet {
        self.trouble
    }
}

fn trouble(grid: &Grid, error: &PuzzleError) -> CellSet {
    let is_slip = |&cell: &Cell| verdict(&grid.restricted_to(CellSet::ALL.without(cell))) != Verdict::None;
    match error {
        PuzzleError::NoSolution => grid.filled().iter().filter(is_slip).collect(),
        PuzzleError::Multiple(both) => {
            Cell::ALL.into_iter().filter(|&cell| both[0].get(cell) != both[1].get(cell)).collect()
        }
        _ => grid.conflicting_cells(),
    }
}
