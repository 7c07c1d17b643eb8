//! Tables with a header and a puzzle in each row.

use std::ops::Range;

use super::cells::{self, Token, count_cells};
use super::labels::{Labels, Role, is_number};
use super::plain::{self, Shape};
use super::typed::Line;
use super::{fields::Splitter, line};
use crate::{Cause, Place, ReadError, Record};

#[derive(Debug)]
pub(super) struct Table {
    splitter: Splitter,
    roles: Vec<Role>,
    /// The one column of the puzzle, or the 81 of its cells.
    puzzle: Range<usize>,
    /// Whether a row has shown that the header is one, and not a title with a comma.
    is_confirmed: bool,
}

impl Table {
    /// The table that `text` is the header of.
    pub fn of_header(text: &str) -> Option<Self> {
        let mut splitter = Splitter::for_header(text)?;
        let names = splitter.split(text).ok()?;
        let roles: Vec<Role> = names.iter().map(|name| Role::of(name)).collect();
        let is_numbered =
            |name: &String| name.contains(|sign: char| sign.is_ascii_digit()) && name.len() < 16;
        let puzzle = match names.iter().position(is_numbered) {
            Some(first)
                if names.get(first..first + 81).is_some_and(|cells| cells.iter().all(is_numbered)) =>
            {
                first..first + 81
            }
            _ => {
                let (column, _) = roles
                    .iter()
                    .enumerate()
                    .min_by_key(|&(_, role)| role)
                    .filter(|(_, role)| matches!(role, Role::Puzzle(_)))?;
                column..column + 1
            }
        };
        let is_header = names.iter().filter(|name| !name.trim().is_empty()).count() > 1 || puzzle.start > 0;
        is_header.then_some(Self { splitter, roles, puzzle, is_confirmed: false })
    }

    pub fn is_confirmed(&self) -> bool {
        self.is_confirmed
    }

    pub fn has_cell_columns(&self) -> bool {
        self.puzzle.len() > 1
    }

    /// The shape of its rows for the short cut, unless they hold more that is wanted than the givens.
    pub fn shape(&self, labels: bool) -> Option<Shape> {
        let is_wanted = |role: &Role| match role {
            Role::Entries | Role::Marks => true,
            Role::Title | Role::Rating | Role::Difficulty | Role::Level => labels,
            _ => false,
        };
        let (separator, index) = (self.splitter.separator(), self.puzzle.start);
        let shape = if self.roles.iter().any(is_wanted) {
            Shape::OnlyColumn { separator, index }
        } else {
            Shape::Column { separator, index }
        };
        (self.is_confirmed && self.puzzle.len() == 1).then_some(shape)
    }

    /// Whether the row `text` goes on in the next line.
    pub fn is_open(&self, text: &str) -> bool {
        self.splitter.is_open(text)
    }

    /// The record of the row `text`. `None` if it is no row of this table.
    pub fn read(&mut self, number: u64, text: &str) -> Option<Result<Record, ReadError>> {
        let start = Place::new(number, 1);
        let fields = match self.splitter.split(text) {
            Ok(fields) => fields,
            Err(cause) => return Some(Err(ReadError::new(start, cause))),
        };
        let place = |column: usize| {
            let offset = self.splitter.offset(text, column);
            Place::new(number, text[..offset].chars().count() + 1)
        };
        let field = fields.get(self.puzzle.start)?;
        let result = match fields.get(self.puzzle.clone()) {
            Some([_]) if field.as_bytes().try_into().is_ok_and(plain::looks_rounded) => {
                Err(ReadError::new(place(self.puzzle.start), Cause::Rounded))
            }
            Some([_]) => line::read_value(field, place(self.puzzle.start)),
            _ => {
                let columns = self.puzzle.start
                    ..fields.len() - self.roles.len().saturating_sub(self.puzzle.end).min(fields.len());
                let tokens: Vec<Token> =
                    columns.map(|column| Token::new(fields[column].trim(), place(column))).collect();
                cells::record(&tokens, place(fields.len()))
            }
        };
        let is_empty = fields.iter().all(|field| field.trim().is_empty());
        if is_empty || result.is_err() && !self.is_damaged_row(&fields, text) {
            return None;
        }
        self.is_confirmed = true;
        Some(result.and_then(|record| self.with_other_columns(record, &fields, place)))
    }

    /// Whether a line that has no puzzle in its column is a row all the same, and not a remark, a sum, or the start of
    /// something else.
    fn is_damaged_row(&self, fields: &[String], text: &str) -> bool {
        let (first, field) = (fields[0].trim(), fields[self.puzzle.start].trim());
        let line = Line::new(Place::new(1, 1), text);
        match line::read(&line).map(|reading| reading.result) {
            Some(Ok(elsewhere)) if !elsewhere.givens().is_full() => {
                self.is_confirmed && self.roles.contains(&Role::Entries)
            }
            Some(_) => fields.len() > 1 && Self::of_header(text).is_none_or(|_| self.puzzle.len() == 1),
            None if field == "invalid" => true,
            None if fields.len().abs_diff(self.roles.len()) > 1 || fields.len() == 1 => false,
            None if ["total", "sum", "count"]
                .iter()
                .any(|sum| first.to_ascii_lowercase().starts_with(sum)) =>
            {
                false
            }
            None if self.is_confirmed => is_number(first) || count_cells(field) * 2 > field.len(),
            None => count_cells(field) > 9 && count_cells(field) == field.len(),
        }
    }

    fn with_other_columns(
        &self,
        mut record: Record,
        fields: &[String],
        place: impl Fn(usize) -> Place,
    ) -> Result<Record, ReadError> {
        let mut labels = Labels::default();
        let mut marks = None;
        for (column, (&role, field)) in self.roles.iter().zip(fields).enumerate() {
            let grid = || line::read_value(field, place(column));
            match role {
                Role::Entries if line::words(field).any(line::is_meant_as_puzzle) => {
                    record = record.with_entries(grid()?.givens())
                }
                Role::Marks if field.len() > 700 && line::words(field).any(line::is_meant_as_puzzle) => {
                    marks = Some(grid()?)
                }
                _ => labels.set(role, unguarded(field)),
            }
        }
        Ok(labels.apply(match marks {
            Some(marks) => cells::with_marks_of(record, &marks),
            None => record,
        }))
    }
}

/// A field without the apostrophe that keeps a spreadsheet from running it as a formula.
fn unguarded(field: &str) -> &str {
    let is_guarded = field.trim_start_matches('\'').starts_with(['=', '+', '-', '@']);
    field.strip_prefix('\'').filter(|_| is_guarded).unwrap_or(field)
}
