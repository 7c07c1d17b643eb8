//! Lines of about 81 cells or more, which are a puzzle each or the rows of many grids side by side.
//!
//! Nine such lines are held back until their digits tell. A list repeats digits down its columns, and the rows of
//! grids clash when they are read as puzzles.

use std::ops::RangeInclusive;

use nonet_board::{DigitSet, House};

use crate::read::cells;
use crate::read::line::{Line, OwnedLine};
use crate::read::one_line;
use crate::read::row::{self, Row, Scanned};
use crate::read::token::{self, Token};

/// A proper puzzle has digits in six rows or more, and fewer lines than this tell too little.
const FEWEST_ROWS: usize = 7;
/// A grid's rows with their rules are fewer lines than this.
const MOST_LINES: usize = 24;
/// From more than one grid with its labels to as many columns as a spreadsheet has.
const WIDTHS: RangeInclusive<usize> = 12..=16_384;
/// Up to this many columns with a digit twice are typing errors or IDs.
const FEW_COLUMNS: usize = 2;

/// What wide rows are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    Puzzles,
    Grids,
    /// Both readings stand, or neither does.
    Doubtful,
}

/// The lines that are held back.
#[derive(Debug, Default)]
pub(super) struct WideRows {
    lines: Vec<OwnedLine>,
    /// Those of their rows that are not empty and no headings.
    rows: Vec<Row>,
}

impl WideRows {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Holds `line` back. Tells whether there are now enough lines, or this one ends the rows.
    pub fn hold(&mut self, line: &Line<'_>) -> bool {
        self.lines.push(line.to_owned());
        let has_ended = match row::scan(line, !self.rows.is_empty()) {
            Scanned::Rows(rows) if rows.len() > 1 || !WIDTHS.contains(&rows[0].width()) => true,
            Scanned::Rows(mut rows) if rows[0].filler().is_none() => {
                let is_heading =
                    |row: &Row| row.is_numbering() || token::counts_up(row.shown()) && self.rows.is_empty();
                self.rows.extend(rows.pop_if(|row| !is_heading(row)));
                false
            }
            Scanned::Words if line.text().contains(char::is_alphabetic) => true,
            _ => self.rows.len() >= FEWEST_ROWS,
        };
        has_ended || self.rows.len() == 9 || self.lines.len() == MOST_LINES
    }

    /// Gives back the lines, with their reading unless they are too few to tell.
    pub fn release(&mut self) -> (Vec<OwnedLine>, Option<Reading>) {
        let Self { lines, rows } = std::mem::take(self);
        (lines, (rows.len() >= FEWEST_ROWS).then(|| reading(&rows)))
    }
}

fn reading(rows: &[Row]) -> Reading {
    let clashing_lines = rows.iter().filter(|row| !is_puzzle(row)).count();
    let width = rows.iter().map(Row::width).max().unwrap_or_default();
    let repeats_down =
        |&column: &usize| has_repeat(&mut rows.iter().filter_map(|row| row.tokens.get(column)));
    let clashing_columns = (0..width).filter(repeats_down).count();
    let are_most_clashing = clashing_lines * 2 > rows.len();
    match (clashing_lines, clashing_columns) {
        (0, 0) if rows.len() == 9 && !has_clashing_box(rows) => Reading::Doubtful,
        (0, _) => Reading::Puzzles,
        (_, ..=FEW_COLUMNS) if are_most_clashing || clashing_columns == 0 => Reading::Grids,
        (_, ..=FEW_COLUMNS) => Reading::Doubtful,
        _ if are_most_clashing => Reading::Doubtful,
        _ => Reading::Puzzles,
    }
}

/// Whether `row` is puzzles without a clash, perhaps after its number.
fn is_puzzle(row: &Row) -> bool {
    let numbered = Row { tokens: row.tokens[usize::from(row.width() == 82)..].to_vec(), ..row.clone() };
    [row, &numbered].into_iter().any(|row| one_line::of_row(row, None).iter().all(cells::is_clash_free))
}

/// Whether nine `rows` have a digit twice in a box, if they are grids that touch.
fn has_clashing_box(rows: &[Row]) -> bool {
    let clashes = |left: usize, house: House| {
        let token = |cell: usize| rows[cell / 9].tokens.get(left + cell % 9);
        has_repeat(&mut house.cells().iter().filter_map(|cell| token(cell.index())))
    };
    (0..9).any(|grid| House::BOXES.into_iter().any(|house| clashes(grid * 9, house)))
}

fn has_repeat(tokens: &mut dyn Iterator<Item = &Token>) -> bool {
    let digits: Vec<_> = tokens.filter_map(Token::given).collect();
    digits.len() > digits.into_iter().collect::<DigitSet>().len()
}
