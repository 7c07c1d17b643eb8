//! From the cells as a file spells them to a record. Every reader ends here.

use nonet_board::{Candidates, Cell, Digit, DigitSet, Grid};

use super::typed::Line;
use crate::{Cause, Place, ReadError, Record};

/// The blank of an empty field, or of a space.
pub(super) const EMPTY: char = ' ';

/// Every sign for a blank. Of two that a puzzle uses as often, the later is the likelier.
pub(super) const BLANKS: [char; 7] = ['?', 'x', '*', '-', '_', EMPTY, '.'];

pub(super) fn is_cell(character: char) -> bool {
    matches!(character, '0'..='9' | '.' | '_' | '*' | '-' | 'x' | 'X' | '?')
}

pub(super) fn count_cells(text: &str) -> usize {
    text.chars().filter(|&character| is_cell(character)).count()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Given(Digit),
    Entry(Digit),
    Marks(DigitSet),
    /// With the sign that stands for it. `0` counts as `.`, and `X` as `x`.
    Blank(char),
    Bad,
}

/// What stands in the place of one cell.
#[derive(Clone, Debug)]
pub(super) struct Token {
    pub content: Content,
    pub place: Place,
    /// The text, if it is more than a digit or a blank, and so has no place outside a pencil-mark grid.
    unusual: Option<Box<str>>,
}

impl Token {
    pub fn of(content: Content, place: Place) -> Self {
        Self { content, place, unusual: None }
    }

    pub fn new(text: &str, place: Place) -> Self {
        let content = match *without_fraction(text).as_bytes() {
            [] => Content::Blank(EMPTY),
            [b'0'] => Content::Blank('.'),
            [b'X'] => Content::Blank('x'),
            [byte] if is_cell(byte.into()) => {
                Digit::from_char(byte.into()).map_or(Content::Blank(byte.into()), Content::Given)
            }
            [b'u' | b'+', byte @ b'1'..=b'9'] => {
                Digit::from_char(byte.into()).map_or(Content::Bad, Content::Entry)
            }
            _ if is_nothing(text) => Content::Blank(EMPTY),
            _ => {
                return Self {
                    content: candidates(text),
                    place,
                    unusual: Some(text.chars().take(20).collect()),
                };
            }
        };
        Self::of(content, place)
    }

    pub fn is_empty(&self) -> bool {
        self.content == Content::Blank(EMPTY)
    }

    pub fn blank(&self) -> Option<char> {
        if let Content::Blank(sign) = self.content { Some(sign) } else { None }
    }

    /// The text of a token that is more than a digit or a blank.
    pub fn spelling(&self) -> &str {
        self.unusual.as_deref().unwrap_or_default()
    }

    pub fn refusal(&self) -> ReadError {
        let text = match self.content {
            Content::Blank(EMPTY) => {
                let cause = Cause::Malformed(
                    "a cell is missing: it is empty, where the other blanks have a sign".to_owned(),
                );
                return ReadError::new(self.place, cause);
            }
            Content::Blank(sign) => sign.to_string(),
            _ => self.spelling().to_owned(),
        };
        ReadError::new(self.place, text.parse().map_or(Cause::BadCell(text), Cause::BadCharacter))
    }
}

/// A digit that a program has written as `5.0`, `5,00` or `5E+00`, else `text` as it is.
fn without_fraction(text: &str) -> &str {
    let Some((digit, rest)) = text.split_at_checked(1).filter(|_| text.len() < 9) else { return text };
    let fraction = rest.strip_suffix("E+00").or(rest.strip_suffix("e+00")).unwrap_or(rest);
    let zeros = fraction.strip_prefix(['.', ',']).filter(|zeros| !zeros.is_empty());
    let is_whole = fraction.is_empty() || zeros.is_some_and(|zeros| zeros.bytes().all(|byte| byte == b'0'));
    if is_whole && digit.bytes().all(|byte| byte.is_ascii_digit()) { digit } else { text }
}

/// Whether `word` is how some language spells a missing value.
pub(super) fn is_nothing(word: &str) -> bool {
    ["null", "none", "nil", "nan", "na"].iter().any(|nothing| nothing.eq_ignore_ascii_case(word))
}

/// A group of digits, with the signs and single letters that forums mark cells with.
fn candidates(text: &str) -> Content {
    let digits: DigitSet = text.chars().filter_map(Digit::from_char).collect();
    let is_positional =
        text.len() == 9 && text.bytes().zip(b'1'..).all(|(byte, own)| byte == own || b".0".contains(&byte));
    let is_group = text.bytes().filter(u8::is_ascii_digit).count() == digits.len()
        && text.bytes().filter(u8::is_ascii_alphabetic).count() <= 2
        && !text.contains(['.', ' ']);
    match digits.single() {
        _ if digits.is_empty() || !is_group && !is_positional => Content::Bad,
        Some(digit) if !text.ends_with('?') => Content::Given(digit),
        _ => Content::Marks(digits),
    }
}

/// A token for each character of `part`.
pub(super) fn of_characters<'a>(line: &'a Line<'_>, part: &'a str) -> impl Iterator<Item = Token> + 'a {
    part.split_inclusive(|_| true).map(|text| Token::new(text.trim_matches(' '), line.place(text)))
}

/// Why `count` cells are not a puzzle.
pub(super) fn miscount(count: usize) -> Cause {
    let side = [4, 6, 12, 16, 25].into_iter().find(|side| side * side == count);
    side.map_or(Cause::CellCount(count), Cause::Size)
}

/// The record of 81 tokens in reading order. `end` is the place just past them.
pub(super) fn record(tokens: &[Token], end: Place) -> Result<Record, ReadError> {
    let count = |wanted: fn(Content) -> bool| tokens.iter().filter(|token| wanted(token.content)).count();
    let has_marks = count(|content| matches!(content, Content::Marks(_)))
        > count(|content| matches!(content, Content::Blank(sign) if sign != '?'));
    let is_refused = |token: &&Token| token.content == Content::Bad || token.unusual.is_some() && !has_marks;
    let refused = tokens.iter().find(is_refused).or_else(|| stray_blank(tokens).filter(|_| !has_marks));

    match (refused, miscount(tokens.len())) {
        (_, cause @ Cause::Size(_)) => return Err(ReadError::new(tokens[0].place, cause)),
        (Some(token), _) => return Err(token.refusal()),
        (None, Cause::CellCount(81)) => {}
        (None, cause) => return Err(ReadError::new(tokens.get(81).map_or(end, |token| token.place), cause)),
    }
    let content = |cell: Cell| tokens[cell.index()].content;
    let givens =
        Grid::from_fn(|cell| if let Content::Given(digit) = content(cell) { Some(digit) } else { None });
    let entries =
        Grid::from_fn(|cell| if let Content::Entry(digit) = content(cell) { Some(digit) } else { None });
    let record = Record::at(givens, tokens[0].place).with_entries(&entries);
    if !has_marks {
        return Ok(record);
    }
    Ok(with_notes(record, |cell| match content(cell) {
        Content::Marks(digits) => Some(digits),
        Content::Blank('?') => Some(DigitSet::EMPTY),
        _ => None,
    }))
}

/// Gives `record` pencil marks. A cell without notes may hold whatever its peers leave it.
pub(super) fn with_notes(record: Record, notes: impl Fn(Cell) -> Option<DigitSet>) -> Record {
    let obvious = Candidates::from_grid(&record.grid());
    record.with_marks(&Candidates::from_fn(|cell| notes(cell).unwrap_or_else(|| obvious.at(cell))))
}

/// Gives `record` the pencil marks that were read as the record `marks`.
pub(super) fn with_marks_of(record: Record, marks: &Record) -> Record {
    record.with_marks(&marks.marks().copied().unwrap_or_else(|| Candidates::from_grid(marks.givens())))
}

/// A puzzle has one sign for its blanks, so an `x` among dots is a slip and no blank.
fn stray_blank(tokens: &[Token]) -> Option<&Token> {
    let uses = |sign| tokens.iter().filter(|token| token.blank() == Some(sign)).count();
    let usual = BLANKS.into_iter().max_by_key(|&sign| uses(sign))?;
    // People who leave most fields empty put a nought, dot or dash in a few.
    let is_stray = |sign| sign != usual && !(usual == EMPTY && matches!(sign, '.' | '_' | '-'));
    tokens.iter().find(|token| token.blank().is_some_and(is_stray))
}

/// Whether `later` has every digit of `puzzle`, and `puzzle` has enough of them for that to be no accident.
pub(super) fn continues(puzzle: &Grid, later: &Grid) -> bool {
    const FEWEST_CLUES: usize = 17;
    puzzle.filled().len() >= FEWEST_CLUES && later.restricted_to(puzzle.filled()) == *puzzle
}

/// Whether `later` is the solution of `puzzle`, by the look of it.
pub(super) fn completes(puzzle: &Grid, later: &Grid) -> bool {
    later.is_full() && !puzzle.is_full() && continues(puzzle, later)
}
