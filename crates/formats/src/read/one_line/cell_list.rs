//! Puzzles on one line whose cells, boxes or rows stand apart.

use crate::read::cells;
use crate::read::grid::ColumnNames;
use crate::read::line::Line;
use crate::read::row::{self, Row};
use crate::read::token::Token;
use crate::{Cause, ReadError, Record};

/// The puzzles of a line whose `rows` are each as long as a whole puzzle.
pub(in crate::read) fn of_rows(
    line: &Line<'_>,
    rows: &[Row],
    names: Option<&ColumnNames>,
) -> Option<Vec<Result<Record, ReadError>>> {
    if !rows.iter().any(Row::could_be_puzzle) {
        return None;
    }
    if let [_] = rows
        && let Some(error) = uneven_part(line)
    {
        return Some(vec![Err(error)]);
    }
    Some(rows.iter().flat_map(|row| of_row(row, names)).collect())
}

/// The puzzles of one row, under a header with these `names`.
pub(in crate::read) fn of_row(row: &Row, names: Option<&ColumnNames>) -> Vec<Result<Record, ReadError>> {
    if let Some((place, length)) = row.odd_word {
        return vec![Err(ReadError::new(place, Cause::RowLength(length)))];
    }
    let tokens = without_labels(&row.tokens);
    if tokens.is_empty() || !tokens.len().is_multiple_of(81) {
        return vec![cells::record(tokens, row.end)];
    }
    let record = |grid: &[Token]| match names.filter(|names| names.could_name_lists()) {
        Some(names) => names.record(grid, row.end),
        None => cells::record(grid, row.end),
    };
    let results = tokens.chunks(81).map(record).collect();
    cells::without_solution(cells::unless_other_numbers(results, row.start))
}

/// `tokens` without the names before them, and the labels and empty fields after them, down to a multiple of 81.
fn without_labels(mut tokens: &[Token]) -> &[Token] {
    let is_long = |tokens: &[Token]| tokens.len() > 81 && !tokens.len().is_multiple_of(81);
    while let [first, rest @ ..] = tokens
        && is_long(tokens)
        && !first.is_simple()
    {
        tokens = rest;
    }
    while let [rest @ .., last] = tokens
        && is_long(tokens)
        && (last.is_empty() || !last.is_simple())
    {
        tokens = rest;
    }
    // A sheet may be much wider than its puzzles.
    if tokens.len() > 81 && tokens[81..].iter().all(Token::is_empty) {
        tokens = &tokens[..81];
    }
    tokens
}

/// The error of a line that one sign cuts into nine rows, if one of those has not nine cells.
fn uneven_part(line: &Line<'_>) -> Option<ReadError> {
    let text = line.text();
    let sign = [';', '|', '/'].into_iter().find(|&sign| text.matches(sign).count() == 8)?;
    let inner_rows = text.split(sign).skip(1).take(7).map(|part| row::whole(line, part));
    let odd = inner_rows.map(|row| (row.start, row.width())).find(|&(_, width)| width != 9)?;
    Some(ReadError::new(odd.0, Cause::RowLength(odd.1)))
}
