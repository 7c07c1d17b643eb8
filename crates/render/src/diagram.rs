use std::collections::BTreeMap;
use std::fmt;

use nonet_board::{ByCell, Candidate, Candidates, Cell, CellSet, Digit, Grid};

use crate::paint::Paint;
use crate::{Charset, Mark, compact, noted};

/// A board to write as text. Its [`Display`](fmt::Display) gives whole lines, each with its line end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Diagram {
    givens: Grid,
    entries: Grid,
    pub(crate) notes: Option<Candidates>,
    pub(crate) cell_marks: ByCell<Option<Mark>>,
    pub(crate) candidate_marks: BTreeMap<Candidate, Mark>,
    pub(crate) charset: Charset,
    pub(crate) labels: bool,
    pub(crate) colour: bool,
}

/// What a cell holds.
#[derive(Clone, Copy)]
pub(crate) enum Content {
    Given(Digit),
    Entry(Digit),
    Blank,
}

impl Diagram {
    /// A compact ASCII board of `givens`, 25 characters by 13 lines, with `.` for a blank.
    pub fn new(givens: &Grid) -> Self {
        Self {
            givens: *givens,
            entries: Grid::EMPTY,
            notes: None,
            cell_marks: ByCell::default(),
            candidate_marks: BTreeMap::new(),
            charset: Charset::default(),
            labels: false,
            colour: false,
        }
    }

    /// Fills the cells that have no given from `entries`: a player's digits, or the solution.
    ///
    /// In colour, givens are bold and entries cyan. Without colour a compact board writes an entry as `+5`.
    /// A board with notes always writes a given as `[5]` and an entry as `(5)`.
    pub fn entries(self, entries: &Grid) -> Self {
        Self { entries: *entries, ..self }
    }

    /// Shows the notes of each blank cell in a 3×3 block. The board grows to 73 characters by 37 lines.
    pub fn notes(self, notes: &Candidates) -> Self {
        Self { notes: Some(*notes), ..self }
    }

    /// Chooses the characters of the lines.
    pub fn charset(self, charset: Charset) -> Self {
        Self { charset, ..self }
    }

    /// Whether to number the columns above the board and the rows to its left. Off by default.
    pub fn labels(self, labels: bool) -> Self {
        Self { labels, ..self }
    }

    /// Whether to use ANSI escape codes. Off by default.
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// Marks whole cells. The sign stands before the digit on a compact board, whose cells widen to make room,
    /// and down the cell's right edge on a board with notes.
    pub fn mark_cells(mut self, cells: impl Into<CellSet>, mark: Mark) -> Self {
        for cell in cells.into() {
            self.cell_marks[cell] = self.cell_marks[cell].max(Some(mark));
        }
        self
    }

    /// Marks single candidates, which are then shown even if the notes lack them. The sign stands before the digit.
    ///
    /// A compact board marks the candidate's cell instead, and shows the digit of a [`Mark::Placement`].
    pub fn mark_candidates(mut self, candidates: impl IntoIterator<Item = Candidate>, mark: Mark) -> Self {
        for candidate in candidates {
            let kept = self.candidate_marks.entry(candidate).or_insert(mark);
            *kept = mark.max(*kept);
        }
        self
    }

    pub(crate) fn content(&self, cell: Cell) -> Content {
        match (self.givens.get(cell), self.entries.get(cell)) {
            (Some(digit), _) => Content::Given(digit),
            (None, Some(digit)) => Content::Entry(digit),
            (None, None) => Content::Blank,
        }
    }

    pub(crate) fn candidate_mark(&self, cell: Cell, digit: Digit) -> Option<Mark> {
        self.candidate_marks.get(&Candidate::new(cell, digit)).copied()
    }

    pub(crate) fn paint(
        &self,
        f: &mut fmt::Formatter<'_>,
        paint: Paint,
        text: impl fmt::Display,
    ) -> fmt::Result {
        paint.only_if(self.colour).write(f, text)
    }

    /// The room to the left of a line, with the row's label if it is given one.
    pub(crate) fn write_margin(&self, f: &mut fmt::Formatter<'_>, row: Option<usize>) -> fmt::Result {
        match row {
            _ if !self.labels => Ok(()),
            Some(row) => self.paint(f, Paint::FAINT, format_args!("r{} ", row + 1)),
            None => f.write_str("   "),
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.notes {
            Some(notes) => noted::write(f, self, notes),
            None => compact::write(f, self),
        }
    }
}
