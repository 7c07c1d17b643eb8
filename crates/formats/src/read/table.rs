//! Tables with a header and a puzzle in each row.

use std::ops::Range;

use super::cells::{self, Token, count_cells};
use super::labels::{Role, is_number, names_a_sum};
use super::plain::{self, Shape};
use super::typed::Line;
use super::{fields::Splitter, line};
use crate::{Cause, Place, ReadError, Record};

/// Columns past these are not looked at.
const MOST_COLUMNS: usize = 256;

#[derive(Debug)]
pub(super) struct Table {
    splitter: Splitter,
    roles: Vec<Role>,
    /// The one column of the puzzle, or the 81 of its cells.
    puzzle: Range<usize>,
    /// Whether a row has shown that the header is one, and not a title with a comma.
    is_confirmed: bool,
}

/// What a line under a header is.
pub(super) enum TableLine {
    Row(Result<Record, ReadError>),
    /// An empty row, or the row of sums.
    Filler,
    /// No part of the table.
    Foreign,
}

impl Table {
    /// The table that `text` is the header of.
    pub fn of_header(text: &str) -> Option<Self> {
        let mut splitter = Splitter::for_header(text)?;
        let names = splitter.split(text).ok()?;
        let roles: Vec<Role> = names.iter().take(MOST_COLUMNS).map(|name| Role::of(name)).collect();
        let surest = roles.iter().zip(0..).min().filter(|(role, _)| matches!(role, Role::Puzzle(_)));
        let puzzle = cell_columns(&names[..roles.len()]).or(surest.map(|(_, column)| column..column + 1))?;
        let is_header = names.iter().filter(|name| !name.trim().is_empty()).count() > 1 || puzzle.start > 0;
        is_header.then_some(Self { splitter, roles, puzzle, is_confirmed: false })
    }

    pub fn is_confirmed(&self) -> bool {
        self.is_confirmed
    }

    pub fn has_cell_columns(&self) -> bool {
        self.puzzle.len() > 1
    }

    /// The shape of its rows, for the short cut.
    pub fn shape(&self, labels: bool) -> Option<Shape<'_>> {
        let is_wanted =
            |role: &Role| matches!(role, Role::Entries | Role::Marks) || labels && role.is_label();
        let roles = self.roles.iter().any(is_wanted).then_some(&self.roles[..]);
        let shape = Shape::Column { separator: self.splitter.separator(), index: self.puzzle.start, roles };
        (self.is_confirmed && !self.has_cell_columns()).then_some(shape)
    }

    /// Whether the row `text` goes on in the next line.
    pub fn is_open(&self, text: &str) -> bool {
        self.splitter.is_open(text)
    }

    pub fn read(&mut self, number: u64, text: &str) -> TableLine {
        let start = Place::new(number, 1);
        let fields = match self.splitter.split(text) {
            Ok(fields) => fields,
            Err(cause) => return TableLine::Row(Err(ReadError::new(start, cause))),
        };
        let place = |column: usize| {
            let offset = self.splitter.offset(text, column);
            Place::new(number, text[..offset].chars().count() + 1)
        };
        let Some(field) = fields.get(self.puzzle.start) else {
            return self.cut_off(text, place(fields.len()));
        };
        let result = match fields.get(self.puzzle.clone()) {
            Some([_]) if field.as_bytes().try_into().is_ok_and(plain::looks_rounded) => {
                return TableLine::Row(Err(ReadError::new(place(self.puzzle.start), Cause::Rounded)));
            }
            Some([_]) => line::read_value(field, place(self.puzzle.start)),
            _ => {
                // A field too many or too few is taken to be among the cells.
                let columns_after = self.roles.len() - self.puzzle.end;
                let columns = self.puzzle.start..fields.len().min(MOST_COLUMNS).saturating_sub(columns_after);
                let tokens: Vec<Token> =
                    columns.map(|column| Token::new(fields[column].trim(), place(column))).collect();
                cells::record(&tokens, place(fields.len()))
            }
        };
        let is_empty = fields.iter().all(|field| field.trim().is_empty());
        if self.is_confirmed && result.is_err() && (is_empty || names_a_sum(text)) {
            return TableLine::Filler;
        }
        if is_empty || result.is_err() && !self.is_damaged_row(&fields, text) {
            return TableLine::Foreign;
        }
        self.is_confirmed = true;
        TableLine::Row(result.and_then(|record| self.with_other_columns(record, &fields, place)))
    }

    /// A line that ends before the puzzle's column is a row if it starts with a number, as the others may.
    fn cut_off(&self, text: &str, end: Place) -> TableLine {
        let starts_like_row =
            line::words(text).next().is_some_and(|first| is_number(first) && first.len() < 9);
        if self.is_confirmed && starts_like_row && text.contains(char::from(self.splitter.separator())) {
            return TableLine::Row(Err(ReadError::new(end, Cause::CellCount(0))));
        }
        TableLine::Foreign
    }

    /// Whether a line that has no puzzle in its column is a row all the same, and not a remark or the start of
    /// something else.
    fn is_damaged_row(&self, fields: &[String], text: &str) -> bool {
        let (first, field) = (fields[0].trim(), fields[self.puzzle.start].trim());
        let line = Line::new(Place::new(1, 1), text);
        match line::read(&line).map(|reading| reading.result) {
            Some(Ok(elsewhere)) if !elsewhere.givens().is_full() => {
                self.is_confirmed && self.roles.contains(&Role::Entries)
            }
            Some(_) => fields.len() > 1 && cell_columns(fields).is_none(),
            None if field == "invalid" => true,
            None if fields.len().abs_diff(self.roles.len()) > 1 || fields.len() == 1 => false,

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
                _ => record = role.label(record, unguarded(field)),
            }
        }
        Ok(match marks {
            Some(marks) => cells::with_marks_of(record, &marks),
            None => record,
        })
    }
}

/// A field without the apostrophe that keeps a spreadsheet from running it as a formula.
fn unguarded(field: &str) -> &str {
    let is_guarded = field.trim_start_matches('\'').starts_with(['=', '+', '-', '@']);
    field.strip_prefix('\'').filter(|_| is_guarded).unwrap_or(field)
}

/// The 81 columns with different numbers in their names, if there are such.
fn cell_columns(names: &[String]) -> Option<Range<usize>> {
    let is_numbered = |name: &String| name.contains(|sign: char| sign.is_ascii_digit()) && name.len() < 16;
    let first = names.iter().position(is_numbered)?;
    let cells = names.get(first..first + 81)?;
    let is_new = |(index, name): (usize, &String)| is_numbered(name) && !cells[..index].contains(name);
    cells.iter().enumerate().all(is_new).then_some(first..first + 81)
}
