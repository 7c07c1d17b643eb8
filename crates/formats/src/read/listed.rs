//! Cells that each say where they lie, and so may come in any order and leave out the blanks.

use nonet_board::Cell;

use super::token::Token;
use crate::{Cause, Place, ReadError};

/// The keys or columns that hold a cell's row, its column and its digit.
pub(super) const ROWS: &[&str] = &["row", "r", "y"];
pub(super) const COLUMNS: &[&str] = &["col", "column", "c", "x"];
pub(super) const VALUES: &[&str] = &["value", "digit", "val", "v", "number", "num", "n"];

/// Counted from 0 or from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Position {
    Unstated,
    RowColumn(usize, usize),
    Index(usize),
}

/// For each cell in reading order, its index among `cells` if it is listed. The list runs from `start` to `end`.
pub(super) fn arrange(
    cells: &[(Position, &Token)],
    start: Place,
    end: Place,
) -> Result<[Option<usize>; 81], ReadError> {
    let error = |place, cause: &str| ReadError::new(place, Cause::Malformed(cause.to_owned()));
    let has = |lane: usize, index: usize| {
        cells.iter().any(|&(position, _)| match position {
            Position::RowColumn(row, column) => row == lane || column == lane,
            Position::Index(own) => own == index,
            Position::Unstated => false,
        })
    };
    let is_smaller = cells.iter().all(|(position, _)| matches!(position, Position::RowColumn(..8, ..8)));
    let first = match (has(0, 0), has(9, 81)) {
        (true, _) if is_smaller => {
            return Err(error(start, "these cells reach neither the ninth row nor the ninth column"));
        }
        (true, _) => 0,
        (false, true) => 1,
        (false, false) => {
            return Err(error(start, "these cells could be counted from 0 or from 1: list the blanks too"));
        }
    };
    if cells.iter().any(|(_, token)| token.blank().is_some()) && cells.len() != 81 {
        return Err(ReadError::new(end, Cause::CellCount(cells.len())));
    }
    let mut indexes = [None; 81];
    for (index, &(position, token)) in cells.iter().enumerate() {
        let cell = match position {
            Position::RowColumn(row, column) => {
                Cell::from_row_column(row.wrapping_sub(first), column.wrapping_sub(first))
            }
            Position::Index(index) => Cell::from_index(index.wrapping_sub(first)),
            Position::Unstated => None,
        };
        let cell = cell
            .ok_or_else(|| error(token.place, "a cell whose row and column are not those of a 9×9 grid"))?;
        if indexes[cell.index()].replace(index).is_some() {
            return Err(error(token.place, "a cell that is listed twice"));
        }
    }
    Ok(indexes)
}
