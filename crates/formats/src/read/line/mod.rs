//! A puzzle on one line, with whatever else the line holds.

mod hodoku;
mod link;
mod spaced;
mod tatham;

use nonet_board::Grid;

use super::cells::{self, Content, Token, count_cells, is_cell};
use super::labels::{self, Labels, Role};
use super::typed::Line;
use crate::{Cause, Place, ReadError, Record, Warning};

/// A word of this many characters is meant as a puzzle. One slip in 81 cells leaves a piece at least this long.
const LONG: usize = 40;

/// The puzzle of a line.
#[derive(Debug)]
pub(super) struct Reading {
    pub result: Result<Record, ReadError>,
    /// Whether its solution stands beside it.
    pub has_solution: bool,
}

/// `None` if the line has nothing that is meant as a whole puzzle.
pub(super) fn read(line: &Line<'_>) -> Option<Reading> {
    let text = line.text();
    // Most lines that get here are rows of grids.
    if text.len() < LONG && !text.bytes().any(|byte| byte.is_ascii_alphabetic() || byte == b':') {
        return None;
    }
    let alone = |result| Reading { result, has_solution: false };
    let coded = hodoku::read(line).or_else(|| spaced::with_spaces_for_blanks(line));
    coded
        .map(alone)
        .or_else(|| among_words(line))
        .or_else(|| tatham::read(line).or_else(|| link::read(line)).or_else(|| spaced::read(line)).map(alone))
}

/// The puzzle of a table's field or a document's string, which must hold one.
pub(super) fn read_value(text: &str, place: Place) -> Result<Record, ReadError> {
    let line = Line::new(place, text);
    let text = line.text().trim();
    let result = match read(&line) {
        Some(reading) => reading.result,
        None => Err(placeholder(&line).unwrap_or_else(|| refusal(&line, text))),
    };
    result.map(|record| record.with_title("").with_rating("").with_level(""))
}

/// The error for a word that a program wrote where it had no grid to write.
pub(super) fn placeholder(line: &Line<'_>) -> Option<ReadError> {
    let word = line.text().trim();
    let cause = || Cause::Malformed(format!("{word:?} stands in the place of a puzzle"));
    matches!(word, "invalid" | "none" | "unknown").then(|| line.error(word, cause()))
}

/// Why `text` is no puzzle.
pub(super) fn refusal(line: &Line<'_>, text: &str) -> ReadError {
    let not_81 =
        || line.error(text, Cause::Malformed("81 cells, but not in a row or evenly spaced".to_owned()));
    let tokens: Vec<Token> = cells::of_characters(line, text).filter(|token| !token.is_empty()).collect();
    cells::record(&tokens, line.place_after(text)).err().unwrap_or_else(not_81)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let separates = |character: char| " \t,;:|\"'`=&#/\\[](){}<>".contains(character);
    text.split(separates).filter(|word| !word.is_empty())
}

/// Whether `word` is a puzzle, or what is left of one.
pub(super) fn is_meant_as_puzzle(word: &str) -> bool {
    let is_rule =
        || !word.contains(|character: char| character.is_ascii_digit()) && word.contains(|sign| sign != '.');
    word.len() >= LONG && count_cells(word) * 4 >= word.chars().count() * 3 && !is_rule() || is_rounded(word)
}

/// Whether `word` ends like `4.3E+80`, as no rating or time does.
fn is_rounded(word: &str) -> bool {
    let Some((digits, exponent)) = word.split_once(['E', 'e']) else { return false };
    let has_sign_or_point = exponent.starts_with('+') || digits.contains('.');
    labels::is_number(digits) && has_sign_or_point && matches!(exponent.parse::<u8>(), Ok(20..=81))
}

/// The puzzle that a single word spells.
pub(super) fn of_word(line: &Line<'_>, word: &str) -> Result<Record, ReadError> {
    if let Some(givens) = word.as_bytes().try_into().ok().and_then(Grid::from_line) {
        return Ok(Record::at(givens, line.place(word)));
    }
    if is_rounded(word) {
        return Err(line.error(word, Cause::Rounded));
    }
    if link::is_packed_code(word) {
        return Err(line.error(word, Cause::PackedLink));
    }
    let tokens = if word.len() == 729 && word.chars().all(is_cell) {
        sukaku(line, word)?
    } else {
        cells::of_characters(line, word).collect()
    };
    cells::record(&tokens, line.place_after(word))
}

/// A token for every nine characters of `word`, which are ASCII: each its own digit, or a blank.
pub(super) fn sukaku(line: &Line<'_>, word: &str) -> Result<Vec<Token>, ReadError> {
    let is_misplaced =
        |&(index, byte): &(usize, u8)| matches!(byte, b'1'..=b'9') && usize::from(byte - b'1') != index % 9;
    if let Some((index, byte)) = word.bytes().enumerate().find(is_misplaced) {
        let cause =
            format!("{} stands where a Sukaku cell has {} or a blank", char::from(byte), index % 9 + 1);
        return Err(line.error(&word[index..], Cause::Malformed(cause)));
    }
    let token = |start| {
        let text = &word[start..start + 9];
        let digits: nonet_board::DigitSet = text.chars().filter_map(nonet_board::Digit::from_char).collect();
        Token::of(digits.single().map_or(Content::Marks(digits), Content::Given), line.place(text))
    };
    Ok((0..word.len() / 9).map(|cell| token(cell * 9)).collect())
}

/// Of the words that are meant as puzzles, the first that is not a full grid, else the first.
fn among_words(line: &Line<'_>) -> Option<Reading> {
    /// More are not looked at, so that a line of thousands costs little.
    const MOST: usize = 8;
    let mut grids: Vec<(&str, Result<Record, ReadError>)> = words(line.text())
        .filter(|word| is_meant_as_puzzle(word) && !tatham::is_description(line, word))
        .take(MOST)
        .map(|word| (word, of_word(line, word)))
        .collect();
    let is_full =
        |result: &Result<Record, ReadError>| result.as_ref().is_ok_and(|record| record.givens().is_full());
    // A long hash or number beside a puzzle is no damaged puzzle.
    if grids.iter().any(|(_, result)| result.is_ok() && !is_full(result)) {
        grids.retain(|(word, result)| result.is_ok() || word.len() > 64 || is_rounded(word));
    }
    let chosen = grids.iter().position(|(_, result)| !is_full(result)).or((!grids.is_empty()).then_some(0))?;
    let (word, result) = grids.remove(chosen);
    let has_solution = grids.iter().any(|(_, result)| is_full(result));
    let result = result.map_err(|error| spaced::cut_in_two(line, word).unwrap_or(error)).map(|record| {
        let is_another =
            |other: &Record| other.givens().restricted_to(record.givens().filled()) != *record.givens();
        let mut others = grids.iter().filter_map(|(_, result)| result.as_ref().ok());
        match others.find(|other| !other.givens().is_full() && is_another(other)).and_then(Record::place) {
            Some(place) => extras(line, word).apply(record).with_warning(place, Warning::PuzzleSkipped),
            None => extras(line, word).apply(record),
        }
    });
    Some(Reading { result, has_solution })
}

/// The labels around `puzzle`: a name before it, a rating or a level after it, and a `# title` at the end.
fn extras(line: &Line<'_>, puzzle: &str) -> Labels {
    let mut found = Labels::default();
    let (before, after) = line.around(puzzle);
    let quotes = [' ', '\t', '"', '\''];
    let name = before.trim_matches(quotes).strip_suffix([':', '=']).map(|name| name.trim_matches(quotes));
    if let Some(name) = name.filter(|name| {
        !name.contains(is_list_sign) && !link::is_link(name) && !matches!(Role::of(name), Role::Puzzle(_))
    }) {
        found.set(Role::Title, line.typed(name));
    }
    if link::is_link(before) {
        return found;
    }
    let (fields, comment) = after.split_once('#').unwrap_or((after, ""));
    for word in words(fields) {
        if found.rating.is_none() && word.len() <= 5 && word.contains('.') && labels::is_number(word) {
            found.set(Role::Rating, word);
        } else if labels::is_level(word) {
            found.set(Role::Level, word);
        }
    }
    if !comment.trim().is_empty() {
        found.set(
            if labels::is_level(comment.trim()) { Role::Level } else { Role::Title },
            line.typed(comment),
        );
    }
    found
}

fn is_list_sign(character: char) -> bool {
    matches!(character, '{' | '[' | '"' | '\'' | ',')
}
