//! Puzzles on one line: as words of 81 characters, as lists of cells, or in the code of some program or site.

mod cell_list;
mod empty_items;
mod extras;
mod hodoku;
mod link;
mod packed;
mod tatham;
mod word;

pub(super) use cell_list::{of_row, of_rows};
pub(super) use empty_items::error as empty_value;
pub(super) use word::{is_meant_as_puzzle, sukaku_row, words};

use empty_items::Items;

use super::cells;
use super::line::Line;
use super::row::{self, Scanned};
use super::token::{self, Token};
use super::variant;
use crate::{Cause, ReadError, Record, Warning};

/// The puzzles of a line.
#[derive(Debug)]
pub(super) struct Puzzles {
    /// At least one.
    pub results: Vec<Result<Record, ReadError>>,
    /// Whether a solution stands beside them.
    pub has_solution: bool,
}

impl From<Result<Record, ReadError>> for Puzzles {
    fn from(result: Result<Record, ReadError>) -> Self {
        Self { results: vec![result], has_solution: false }
    }
}

impl Puzzles {
    /// The first puzzle, with a warning if there are more.
    pub fn into_first(self) -> Result<Record, ReadError> {
        let mut results = self.results.into_iter();
        let first = results.next().unwrap_or(Err(ReadError::fatal(None, Cause::NoPuzzle)))?;
        let second = results.next().and_then(|second| second.map_or_else(|it| it.place(), |it| it.place()));
        Ok(second.into_iter().fold(first, |first, place| first.with_warning(place, Warning::PuzzleSkipped)))
    }
}

/// The puzzles that `line` has as words or codes. For lists of cells, see [`of_rows`].
pub(super) fn read(line: &Line<'_>) -> Option<Puzzles> {
    if let Some(result) = variant::in_line(line) {
        return Some(result.into());
    }
    let text = line.text();
    // Most lines that get here are rows of grids.
    if text.len() < word::LONG
        && !text.bytes().any(|byte| byte.is_ascii_alphabetic() || b":\"".contains(&byte))
    {
        return None;
    }
    if let Some(result) = hodoku::read(line).or_else(|| word::with_spaces_for_blanks(line)) {
        return Some(result.into());
    }
    among_words(line).or_else(|| {
        let result = tatham::read(line).or_else(|| link::read(line)).or_else(|| placeholder(line).map(Err));
        result.map(Puzzles::from)
    })
}

/// The puzzle of a line that must hold one.
pub(super) fn read_expected(line: &Line<'_>) -> Result<Record, ReadError> {
    if let Some(record) = variant::small_word(line) {
        return Ok(record);
    }
    if let Some(puzzles) = read(line) {
        return puzzles.into_first();
    }
    if let Scanned::Rows(mut rows) = row::scan(line, false) {
        row::label_cells(line, &mut rows, &mut Vec::new());
        if let Some(results) = of_rows(line, &rows, None) {
            return Puzzles { results, has_solution: false }.into_first();
        } else if let [.., last] = &rows[..]
            && rows.len() == 9
        {
            return match rows.iter().find(|row| row.width() != 9) {
                Some(row) => Err(ReadError::new(row.start, Cause::RowLength(row.width()))),
                None => cells::record(
                    &rows.iter().flat_map(|row| row.tokens.clone()).collect::<Vec<_>>(),
                    last.end,
                ),
            };
        }
    }
    Err(word::error(line, line.text().trim()))
}

/// The puzzle of a table's field or a document's string, without any labels.
pub(super) fn read_value(line: &Line<'_>) -> Result<Record, ReadError> {
    // The title in a link is the puzzle's own.
    if let Some(result) = variant::in_line(line) {
        return result;
    }
    read_expected(line).map(|record| record.with_title("").with_rating("").with_level(""))
}

/// The error for a line that is one word in the place of a puzzle: a program's verdict, or a spreadsheet's error.
fn placeholder(line: &Line<'_>) -> Option<ReadError> {
    let word = line.text().trim();
    // A table of one column has `""` for an empty field.
    let is_placeholder = matches!(
        word,
        "\"\"" | "invalid" | "none" | "unknown" | "NaN" | "NULL" | "null" | "NA" | "N/A" | "None"
    );
    if is_placeholder || is_error_value(word) {
        return Some(line.error(word, Cause::Malformed(format!("{word:?} stands in the place of a puzzle"))));
    }
    // Such as a puzzle with letters for its blanks or its digits.
    let is_one_word =
        word.chars().count() == 81 && word.chars().all(|sign| sign.is_alphanumeric() || sign == '.');
    is_one_word
        .then(|| token::of_characters(line, word).find(Token::is_bad))
        .flatten()
        .map(|token| token.error())
}

/// Whether `text` is what a spreadsheet shows for a formula that failed, in any language: `#REF!`, `#WERT!`, `#NAME?`.
pub(super) fn is_error_value(text: &str) -> bool {
    let name = text.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?'])).unwrap_or_default();
    name.len() >= 3
        && !name.contains(|sign: char| sign.is_lowercase() || matches!(sign, ' ' | '#' | '!' | ','))
        || ["#N/A", "#NV", "#N/D", "#N/B", "#Н/Д"].contains(&text)
}

/// Whether `field` is how a table shows that a value is missing.
pub(super) fn is_hole(field: &str) -> bool {
    field.is_empty() || token::is_null(field) || is_error_value(field)
}

/// A word that is meant as a grid, and what it reads as.
type Word<'a> = (&'a str, Result<Record, ReadError>);

/// The puzzles among the words of a line. Full grids beside a puzzle are solutions.
fn among_words(line: &Line<'_>) -> Option<Puzzles> {
    let text = line.text();
    let is_grid = |word: &&str| is_meant_as_puzzle(word) && !tatham::is_description(line, word);
    let grids = words(text).filter(is_grid).map(|it| word::without_end_of_sentence(line, it));
    let mut grids: Vec<Word<'_>> = grids.map(|it| (it, word::read(line, it))).collect();
    let is_full = |(_, result): &Word<'_>| result.as_ref().is_ok_and(|record| record.givens().is_full());
    let is_item =
        |(word, _): &Word<'_>| line.around(word).0.trim_end_matches(['"', '\'', ' ']).ends_with(['[', ',']);
    let is_list = text.contains('[') && !text.contains(['(', '{', '#', ':']) && grids.iter().all(is_item);

    // A long hash or number beside a puzzle is no damaged puzzle.
    if grids.iter().any(|grid| grid.1.is_ok() && !is_full(grid)) {
        grids.retain(|(word, result)| result.is_ok() || word.len() > 64 || word::is_rounded(word));
    }
    let has_solution = grids.len() > 1 && grids.iter().any(is_full);
    let mut solution = None;
    if !is_list && !grids.iter().all(is_full) {
        solution = grids.iter().find(|grid| is_full(grid)).map(|&(word, _)| word);
        grids.retain(|grid| !is_full(grid));
    }
    let mut puzzles: Vec<Word<'_>> = Vec::new();
    for (word, result) in grids {
        match puzzles.last_mut().filter(|_| !is_list).map(|(_, last)| (relation(last, word, &result), last)) {
            None | Some((Relation::Another, _)) => puzzles.push((word, result)),
            Some((Relation::Doubtful, Ok(last))) => {
                *last = last.clone().with_warning(line.place(word), Warning::PuzzleSkipped);
            }
            Some(_) => {}
        }
    }

    let is_alone = puzzles.len() == 1;
    let items = Items::of(line.typed(line.around(puzzles.first()?.0).0), is_list).filter(|_| !is_alone);
    let (mut rest, mut results) = (text, Vec::new());
    for (word, result) in puzzles {
        let (before, after) = rest.split_at(rest.len() - line.around(word).1.len() - word.len());
        rest = &after[word.len()..];
        items.iter().for_each(|items| items.add_errors(line, before, false, &mut results));
        let solved = |record| solution.filter(|_| is_alone).into_iter().fold(record, Record::with_answer);
        results.push(match result.map(solved) {
            Ok(record) => Ok(extras::labels(line, before, if is_alone { rest } else { "" }).apply(record)),
            Err(error) => Err(word::cut_in_two(line, word).filter(|_| is_alone).unwrap_or(error)),
        });
    }
    items.iter().for_each(|items| items.add_errors(line, rest, true, &mut results));
    Some(Puzzles { results, has_solution })
}

/// What a grid is to the one before it on its line.
enum Relation {
    Another,
    /// The same puzzle again, its pencil marks, or a damaged solution.
    Belongs,
    /// Progress on it, or a map of its regions: probably no puzzle, but the user should know.
    Doubtful,
}

fn relation(last: &Result<Record, ReadError>, word: &str, result: &Result<Record, ReadError>) -> Relation {
    let blanks = word.len() - word.matches(|sign| matches!(sign, '1'..='9')).count();
    match (last, result) {
        (_, Err(_)) if word.len() > 64 && blanks >= 20 => Relation::Another,
        (_, Err(_)) => Relation::Belongs,
        _ if word.as_bytes().try_into().is_ok_and(cells::looks_rounded) => Relation::Belongs,
        (Ok(last), Ok(record)) if last.givens().is_full() || last.givens() == record.givens() => {
            let is_same = last.givens() == record.givens() || cells::is_mostly_clashes(record.givens());
            if is_same { Relation::Belongs } else { Relation::Doubtful }
        }
        (Ok(last), Ok(record)) if cells::continues(last.givens(), record.givens()) => {
            if record.marks().is_some() { Relation::Belongs } else { Relation::Doubtful }
        }
        (_, Ok(record)) if cells::is_mostly_clashes(record.givens()) => Relation::Doubtful,
        (_, Ok(_)) => Relation::Another,
    }
}
