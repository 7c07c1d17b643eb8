//! The numbers and letters that a file has beside a cell, and what they say of the order of 81 cells.

use nonet_board::Cell;

use super::listed::{COLUMNS, Position, ROWS};

/// The paths of what stands before and after a row of a text, outside any tag.
pub(super) const BEFORE: &str = "";
pub(super) const AFTER: &str = ">";

pub(super) const BOXES: &[&str] = &["box", "block", "b", "region", "subgrid"];
const INDEXES: &[&str] = &["index", "idx", "i", "position", "pos"];

/// A number or a letter that may say where a cell or its row lies.
#[derive(Clone, Debug, Default)]
pub(super) struct Coordinate {
    /// The keys that lead to it, or the attribute that holds it.
    pub path: String,
    /// Which of the numbers under that path it is.
    pub part: usize,
    /// Such as `row` for the key `rowIndex`, and `r` for the 4 of `r4c7`.
    pub name: String,
    pub number: usize,
    pub is_letter: bool,
    /// Whether it stands in a drawing, which may count from the bottom or name the column first.
    pub is_drawn: bool,
}

impl Coordinate {
    /// Whether it is only a word such as `row` or `box`, which says what nine cells are.
    pub fn is_word(&self) -> bool {
        self.is_letter && self.number == 0
    }

    /// Whether it is a word such as `columns`, which says that of all nine lists after it.
    pub fn names_lists(&self) -> bool {
        self.is_word() && self.name.ends_with('s') && self.path == BEFORE
    }

    /// The one among another cell's `coordinates` that corresponds to this.
    pub fn among<'a>(&self, coordinates: &'a [Self]) -> Option<&'a Self> {
        coordinates.iter().find(|it| it.part == self.part && it.path == self.path)
    }
}

/// `rowIndex`, `grid_row` and `Row` as `row`.
pub(super) fn stem(key: &str) -> String {
    let key = key.to_ascii_lowercase().replace(['_', '-', ' '], "");
    let starts = ["cell", "grid", "board", "position", "pos", "coord"];
    let ends = ["index", "idx", "number", "num", "no", "nr", "id", "position", "pos", "coord"];
    let rest = starts.iter().find_map(|it| key.strip_prefix(it)).filter(|it| !it.is_empty()).unwrap_or(&key);
    ends.iter().find_map(|it| rest.strip_suffix(it)).filter(|it| !it.is_empty()).unwrap_or(rest).to_owned()
}

pub(super) fn position(coordinates: &[Coordinate]) -> Position {
    let number = |names: &[&str]| {
        let named = |name| coordinates.iter().filter(move |it| it.name == name && !it.is_letter);
        names.iter().find_map(|&name| named(name).min_by_key(|it| it.path.len())).map(|it| it.number)
    };
    match number(ROWS).zip(number(COLUMNS)).or_else(|| number(&["i"]).zip(number(&["j"]))) {
        Some((row, column)) => Position::RowColumn(row, column),
        None => {
            // Only a key names an index: the letters of a random ID do not.
            let is_key = |it: &&Coordinate| !it.is_letter && it.name == stem(&it.path);
            let named = |name| coordinates.iter().filter(is_key).find(|it| it.name == name);
            INDEXES
                .iter()
                .find_map(|&name| named(name))
                .map_or(Position::Unstated, |it| Position::Index(it.number))
        }
    }
}

/// A coordinate whose values, over 81 `cells`, look like positions and are not those of reading order.
pub(super) fn key_against_reading_order<'a>(cells: &[&'a [Coordinate]]) -> Option<&'a Coordinate> {
    // Of two coordinates without a known name, the first is taken for the row.
    let mut unnamed_column: Option<&Coordinate> = None;
    let is_against = |key: &&'a Coordinate| {
        let numbers: Vec<usize> = cells.iter().filter_map(|cell| Some(key.among(cell)?.number)).collect();
        let name = key.name.as_str();
        match Pattern::of(&numbers) {
            Pattern::NoPosition => false,
            Pattern::Disordered => true,
            pattern if ROWS.contains(&name) => pattern != Pattern::Rows,
            pattern if COLUMNS.contains(&name) => pattern != Pattern::Columns,
            pattern if BOXES.contains(&name) => pattern != Pattern::Boxes,
            // The letter of `D7` is a row to some and a column to others, so the file's order decides.
            Pattern::Columns if !key.is_letter => {
                unnamed_column = Some(key);
                false
            }
            // A column looks so when the cells come box by box.
            Pattern::PlacesInBoxes => !cells[0].iter().any(|it| BOXES.contains(&it.name.as_str())),
            Pattern::Rows => unnamed_column.is_some(),
            _ => false,
        }
    };
    cells.first()?.iter().find(is_against)
}

/// What the numbers under one key are, if the cells are in reading order.
#[derive(Clone, Copy, PartialEq)]
enum Pattern {
    Rows,
    Columns,
    Boxes,
    PlacesInBoxes,
    /// Positions, of cells in some other order.
    Disordered,
    /// Such as rising or random IDs, or the digits of the solution.
    NoPosition,
}

impl Pattern {
    fn of(numbers: &[usize]) -> Self {
        let mut distinct = numbers.to_vec();
        distinct.sort_by_cached_key(|&number| number);
        distinct.dedup();
        // From 11 to 99 at the widest.
        if distinct.len() == 81 && distinct[80] - distinct[0] <= 88 && !numbers.is_sorted() {
            return Self::Disordered;
        }
        let is_nine_times = |number: &usize| numbers.iter().filter(|&it| it == number).count() == 9;
        if numbers.len() != 81 || !distinct.iter().all(is_nine_times) {
            return Self::NoPosition;
        }
        let are = |rank: fn(usize) -> usize| (0..81).all(|at| numbers[at] == distinct[rank(at)]);
        let is_alone =
            |cell: Cell| cell.peers().iter().all(|it| numbers[it.index()] != numbers[cell.index()]);
        if are(|at| at / 9) {
            Self::Rows
        } else if are(|at| at % 9) {
            Self::Columns
        } else if are(|at| at / 27 * 3 + at % 9 / 3) || are(|at| at % 9 / 3 * 3 + at / 27) {
            Self::Boxes
        } else if are(|at| at / 9 % 3 * 3 + at % 3) {
            Self::PlacesInBoxes
        } else if Cell::ALL.into_iter().all(is_alone) {
            Self::NoPosition
        } else {
            Self::Disordered
        }
    }
}
