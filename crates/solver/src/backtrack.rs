//! The textbook solver: find the next empty cell, try 1 to 9, check row, column and box, recurse, undo.
//!
//! It is slow and plainly right, so the tests hold the engine to it. It finds solutions in reading order.
//!
//! ```
//! use nonet_solver::backtrack::{Backtracker, Event};
//!
//! let mut board = [['.'; 9]; 9];
//! board[0][0] = '5';
//! let mut undos = 0;
//! Backtracker::new()
//!     .budget(10_000)
//!     .observe(|event| undos += u32::from(matches!(event, Event::Undo(_))))
//!     .solve_in_place(&mut board)?;
//! assert_eq!(String::from_iter(board[0]), "512346789");
//! assert!(undos > 0);
//! # Ok::<(), nonet_solver::backtrack::BacktrackError>(())
//! ```

use std::fmt;

use nonet_board::{Candidate, Cell, Conflict, Digit, Grid};

/// One move of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A digit goes into a cell.
    Place(Candidate),
    /// It comes out again.
    Undo(Candidate),
}

/// Why the backtracker gave no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BacktrackError {
    /// A character of the array is not a cell.
    #[error("{cell} is {found:?}, but a cell is 1 to 9, or '.' for a blank")]
    #[non_exhaustive]
    BadCharacter {
        /// Where it is.
        cell: Cell,
        /// The character.
        found: char,
    },
    /// Two givens clash.
    #[error(transparent)]
    Conflict(#[from] Conflict),
    /// Every way was tried.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The budget ran out first.
    #[error("the backtracker used up its budget of {budget} placements")]
    #[non_exhaustive]
    OutOfBudget {
        /// The number of placements that were allowed.
        budget: u64,
    },
}

/// The plain backtracker, with a budget and an observer.
#[derive(Clone)]
pub struct Backtracker<F = fn(Event)> {
    budget: u64,
    observer: F,
}

impl Backtracker {
    /// The placements that one call may make unless told otherwise: some tens of seconds' worth.
    pub const DEFAULT_BUDGET: u64 = 1_000_000_000;

    /// A backtracker with the default budget and no observer.
    pub fn new() -> Self {
        Self { budget: Self::DEFAULT_BUDGET, observer: |_| () }
    }
}

impl<F: FnMut(Event)> Backtracker<F> {
    /// Gives up a call after this many placements.
    #[must_use]
    pub fn budget(self, placements: u64) -> Self {
        Self { budget: placements, ..self }
    }

    /// Reports each placement and each undo to `observer`.
    #[must_use]
    pub fn observe<G: FnMut(Event)>(self, observer: G) -> Backtracker<G> {
        Backtracker { budget: self.budget, observer }
    }

    /// The first solution in reading order.
    ///
    /// # Errors
    ///
    /// Givens clash, there is no solution, or the budget runs out.
    pub fn solve(&mut self, grid: &Grid) -> Result<Grid, BacktrackError> {
        self.solutions(grid, 1)?.pop().ok_or(BacktrackError::NoSolution)
    }

    /// Fills in an array of `1` to `9`, with `.` for blanks.
    ///
    /// # Errors
    ///
    /// As [`Backtracker::solve`], or a character is not a cell. The array is then left as it was.
    pub fn solve_in_place(&mut self, board: &mut [[char; 9]; 9]) -> Result<(), BacktrackError> {
        let mut grid = Grid::EMPTY;
        for (cell, &found) in Cell::ALL.into_iter().zip(board.as_flattened()) {
            if found != '.' {
                grid.set(cell, Digit::from_char(found).ok_or(BacktrackError::BadCharacter { cell, found })?);
            }
        }
        for (cell, digit) in self.solve(&grid)?.digits() {
            board.as_flattened_mut()[cell.index()] = digit.to_char();
        }
        Ok(())
    }

    /// The first `limit` solutions in reading order, or all if there are fewer.
    ///
    /// # Errors
    ///
    /// Givens clash, or the budget runs out.
    pub fn solutions(&mut self, grid: &Grid, limit: usize) -> Result<Vec<Grid>, BacktrackError> {
        if let Some(conflict) = grid.conflicts().next() {
            return Err(conflict.into());
        }
        let mut search = Search { grid: *grid, placements: 0, found: Vec::new(), limit };
        if limit > 0 {
            self.fill(&mut search, &Cell::ALL)?;
        }
        Ok(search.found)
    }

    fn fill(&mut self, search: &mut Search, cells: &[Cell]) -> Result<(), BacktrackError> {
        let Some(next) = cells.iter().position(|&cell| search.grid.get(cell).is_none()) else {
            search.found.push(search.grid);
            return Ok(());
        };
        let cell = cells[next];
        for digit in Digit::ALL {
            if !fits(&search.grid, cell, digit) {
                continue;
            }
            if search.placements == self.budget {
                return Err(BacktrackError::OutOfBudget { budget: self.budget });
            }
            search.placements += 1;
            search.grid.set(cell, digit);
            (self.observer)(Event::Place(Candidate::new(cell, digit)));

            self.fill(search, &cells[next + 1..])?;
            if search.found.len() == search.limit {
                break;
            }

            search.grid.set(cell, None);
            (self.observer)(Event::Undo(Candidate::new(cell, digit)));
        }
        Ok(())
    }
}

struct Search {
    grid: Grid,
    placements: u64,
    found: Vec<Grid>,
    limit: usize,
}

/// Whether the cell's row, column and box all lack `digit`.
#[inline]
fn fits(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    cell.houses().iter().all(|house| house.members().iter().all(|&other| grid.get(other) != Some(digit)))
}

impl Default for Backtracker {
    fn default() -> Self {
        Self::new()
    }
}

impl<F> fmt::Debug for Backtracker<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Backtracker").field("budget", &self.budget).finish_non_exhaustive()
    }
}
