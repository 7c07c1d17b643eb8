//! What programs save after a grid: SadMan's `[State]` and `[PencilMarks]`, and Simple Sudoku's moves.

use nonet_board::{Cell, Digit, DigitSet};

use super::cells::{self, Content, Token};
use super::grid::{self, Row};
use crate::{Cause, Place, ReadError, Record};

/// A section of an .sdk file that is not the puzzle.
#[derive(Debug)]
pub(super) struct Section {
    kind: Kind,
    start: Place,
    rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    State,
    PencilMarks,
    Unused,
}

/// The name of the section that `text` heads, in lower case.
pub(super) fn name(text: &str) -> Option<String> {
    let name = text.strip_prefix('[')?.strip_suffix(']')?;
    let is_name = name.len() > 2 && name.chars().all(|sign| sign.is_ascii_alphabetic() || sign == ' ');
    is_name.then(|| name.to_ascii_lowercase().replace(' ', ""))
}

impl Section {
    /// `None` for a name that may head a puzzle.
    pub fn named(name: &str, start: Place) -> Option<Self> {
        let kind = match name {
            "state" => Kind::State,
            "pencilmarks" => Kind::PencilMarks,
            _ if name.contains("colo") || name == "solution" => Kind::Unused,
            _ => return None,
        };
        Some(Self { kind, start, rows: Vec::new() })
    }

    pub fn is_whole(&self) -> bool {
        self.rows.len() >= 9
    }

    pub fn push(&mut self, row: Row) {
        // One too many is enough to tell.
        if self.rows.len() <= 9 {
            self.rows.push(row);
        }
    }

    /// The change that the section makes to its puzzle.
    pub fn finish(self) -> Result<impl FnOnce(Record) -> Record, ReadError> {
        let rows: Vec<&Row> = self.rows.iter().collect();
        let end = rows.last().map_or(self.start, |row| row.end);
        let tokens = match rows.len() {
            _ if self.kind == Kind::Unused => Vec::new(),
            0 => Vec::new(),
            9 => grid::cells_of(&rows, None)?,
            count => return Err(ReadError::new(end, Cause::RowCount(count))),
        };
        let (mut state, mut notes) = (None, Vec::new());
        if self.kind == Kind::PencilMarks {
            notes = tokens.iter().map(notes_of).collect::<Result<_, _>>()?;
        } else if !tokens.is_empty() {
            state = Some(cells::record(&tokens, end)?.grid());
        }
        Ok(move |record: Record| match state {
            Some(state) => record.with_entries(&state),
            None if notes.iter().any(Option::is_some) => {
                cells::with_notes(record, |cell| notes[cell.index()])
            }
            None => record,
        })
    }
}

fn notes_of(token: &Token) -> Result<Option<DigitSet>, ReadError> {
    match token.content {
        Content::Given(digit) | Content::Entry(digit) => Ok(Some(digit.into())),
        Content::Marks(digits) => Ok(Some(digits)),
        Content::Blank('?') => Ok(Some(DigitSet::EMPTY)),
        Content::Blank(_) => Ok(None),
        Content::Bad => Err(token.refusal()),
    }
}

/// A line of a game that Simple Sudoku saved.
#[derive(Clone, Copy, Debug)]
pub(super) enum Move {
    Place(Cell, Digit),
    Strike(Cell, Digit),
}

impl Move {
    /// Reads `I388` (8 into cell 38) or `E78007` (7 out of cell 78). `None` if `text` is of neither shape.
    pub fn of(text: &str) -> Option<Result<Self, Cause>> {
        let (letter, digits) = text
            .split_at_checked(1)
            .filter(|(_, digits)| digits.bytes().all(|byte| byte.is_ascii_digit()))?;
        let make = match (letter, digits.len()) {
            ("I", 3) => Self::Place,
            ("E", 5) => Self::Strike,
            _ => return None,
        };
        let cell = digits[..2].parse().ok().and_then(Cell::from_index);
        let digit = digits[2..].parse().ok().and_then(Digit::new);
        let cause = || {
            Cause::Malformed(format!("the move {text} needs a cell from 00 to 80 and a digit from 1 to 9"))
        };
        Some(cell.zip(digit).map(|(cell, digit)| make(cell, digit)).ok_or_else(cause))
    }
}
