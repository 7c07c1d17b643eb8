use nonet_board::Grid;

use crate::PrintError;
use crate::label::Label;

/// One puzzle of a [`Booklet`](crate::Booklet), with what is printed about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Entry {
    pub(crate) givens: Grid,
    pub(crate) solution: Option<Grid>,
    pub(crate) level: Label,
    pub(crate) title: Label,
}

impl Entry {
    /// A puzzle with no solution, level or title. The givens are printed as they are, so an empty grid makes a blank form.
    pub fn new(givens: &Grid) -> Self {
        Self { givens: *givens, solution: None, level: Label::default(), title: Label::default() }
    }

    /// Adds the solution, which is printed at the back under the puzzle's number.
    ///
    /// # Errors
    /// `solution` is not a solved grid that holds the givens.
    pub fn solution(self, solution: &Grid) -> Result<Self, PrintError> {
        if !solution.is_solved() || solution.restricted_to(self.givens.filled()) != self.givens {
            return Err(PrintError::WrongSolution);
        }
        Ok(Self { solution: Some(*solution), ..self })
    }

    /// Adds the level, in any words, above the puzzle's right corner.
    ///
    /// # Errors
    /// A character of `level` cannot be typeset.
    pub fn level(self, level: &str) -> Result<Self, PrintError> {
        Ok(Self { level: Label::new(level)?, ..self })
    }

    /// Adds a title after the puzzle's number. A long one is set smaller, then on two lines, and at last cut short.
    ///
    /// # Errors
    /// A character of `title` cannot be typeset.
    pub fn title(self, title: &str) -> Result<Self, PrintError> {
        Ok(Self { title: Label::new(title)?, ..self })
    }
}
