//! Rows that are no group of nine: a list of cells that was wrapped, a puzzle of another size, or a damaged one.

use crate::read::cells::{self, FEWEST_CLUES};
use crate::read::row::{Row, Spacing};
use crate::read::token::Token;
use crate::read::variant;
use crate::{Cause, ReadError, Record};

/// The records or errors that `rows` stand for. There is at least one row.
pub(super) fn read(rows: &[&Row]) -> Vec<Result<Record, ReadError>> {
    if let Some(records) = wrapped(rows) {
        return records;
    }
    if let Some(size) = other_size(rows) {
        let small = |grid: &[&Row]| {
            let rows = grid.iter().filter(|row| row.width() == size);
            let tokens: Vec<Token> = rows.flat_map(|row| row.tokens.clone()).collect();
            let record = variant::small_grid(&tokens).filter(|_| tokens.len() == size * size);
            record.ok_or_else(|| ReadError::new(grid[0].start, Cause::Size(size)))
        };
        return rows.chunks(size).map(small).collect();
    }
    let count = rows.len();
    let is_of_grid =
        |row: &&Row| (9..=11).contains(&row.width()) || row.spacing == Spacing::Fields && row.width() < 64;
    let are_side_by_side =
        rows.iter().all(|row| row.spacing == Spacing::Words && row.width().is_multiple_of(9))
            || rows.iter().any(|row| row.could_be_puzzle());
    if count > 1 && (rows.iter().any(is_of_grid) || are_side_by_side)
        || (5..12).contains(&count) && rows[0].width() < 16
    {
        let place = rows.get(9).map_or(rows[count - 1].end, |row| row.start);
        return vec![Err(ReadError::new(place, Cause::RowCount(count)))];
    }
    // No row of a grid is among them, so each was meant as a puzzle on one line.
    rows.iter().map(|row| cells::record(&row.tokens, row.end)).collect()
}

/// The puzzles of a list of 81 cells that runs over several lines, or that has a line for each cell.
///
/// Nothing in such a layout shows that a cell is in its right place, so only puzzles without a clash are taken.
pub(super) fn wrapped(rows: &[&Row]) -> Option<Vec<Result<Record, ReadError>>> {
    // Three cells a line could be the rows of boxes.
    let are_narrow = rows.iter().all(|row| row.width() < 9) && rows.iter().any(|row| row.width() != 3)
        || rows.iter().all(|row| row.shown().count() == 1);
    let (mut records, mut tokens) = (Vec::new(), Vec::<Token>::new());
    for row in rows {
        tokens.extend(row.shown().cloned());
        match tokens.len() {
            81 => records.push(cells::record(&std::mem::take(&mut tokens), row.end)),
            ..81 if are_narrow || row.shown().count() > 9 => {}
            _ => return None,
        }
    }
    let is_puzzle = |result: &Result<Record, ReadError>| {
        cells::is_clash_free(result)
            && result.as_ref().is_ok_and(|it| it.givens().filled().len() >= FEWEST_CLUES)
    };
    // Cells that are numbered out of order have an error that says so.
    let is_labelled = rows.first()?.tokens.first().is_some_and(|first| !first.labels.is_empty());
    let is_refused = |result: &Result<Record, ReadError>| {
        is_labelled && result.as_ref().is_err_and(|error| matches!(error.cause(), Cause::Malformed(_)))
    };
    (tokens.is_empty() && records.iter().all(|it| is_puzzle(it) || is_refused(it))).then_some(records)
}

/// The side of the puzzles that `rows` are, if they are square and not 9×9.
fn other_size(rows: &[&Row]) -> Option<usize> {
    let count = rows.len();
    let is_width = |size: usize| rows.iter().filter(|row| row.width() == size).count() * 2 > count;
    let mut sizes = [count, 4, 6, 8, 12, 16, 25].into_iter();
    sizes.find(|&size| size >= 4 && size != 9 && count.is_multiple_of(size) && is_width(size)).or_else(|| {
        // In a wider sheet, only the columns in use count.
        let used =
            || rows.iter().flat_map(|row| (0..row.width()).filter(|&column| !row.tokens[column].is_empty()));
        let is_square = used().max()? + 1 - used().min()? == count;
        (is_square && count >= 4 && count != 9 && rows[0].width() > 11).then_some(count)
    })
}
