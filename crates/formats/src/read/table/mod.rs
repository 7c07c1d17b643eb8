//! Tables with a puzzle in each row.
//!
//! Once a row has shown that a table is one, every line of its shape is a row: a record, or an error where the puzzle
//! is missing. So results line up with the rows. A table needs no header that we know, or none at all, for that.

mod fields;
mod header;

pub(super) use fields::Splitter;
use header::{Fields, Header, PuzzleColumns};

use super::fast_path::Shape;
use super::labels::{self, Role};
use super::line::Line;
use super::one_line::{self, is_hole};
use super::token::count_cells;
use crate::{Cause, Place, ReadError, Record, Warning};

/// This many rows without a puzzle show that there is a table, as one row with a puzzle does.
const MOST_UNCONFIRMED: usize = 1000;

#[derive(Debug)]
pub(super) struct Table {
    splitter: Splitter,
    /// How many fields a row has.
    width: usize,
    /// Without a header that names the puzzle, rows that have one are read as any other line.
    header: Option<Header>,
    /// The text of the first line, which may come again.
    first_line: String,
    state: State,
    /// The number of the last line that was empty, or an empty row.
    last_gap: Option<u64>,
    /// Whether the first row came after a gap, so that a gap sets nothing apart.
    is_double_spaced: bool,
}

#[derive(Debug)]
enum State {
    /// The header could be a title with a comma. These rows have no puzzle, and count only if a later one has.
    Unconfirmed(Vec<ReadError>),
    /// With the puzzle's column, and whether the first row starts with a number.
    Confirmed { column: usize, has_ids: bool },
}

/// What a line under a header is.
pub(super) enum TableLine {
    /// A row, after any earlier ones that it confirms.
    Rows(Vec<Result<Record, ReadError>>),
    /// An empty row, the row of sums, or the header again.
    Skipped,
    /// For the other readers.
    Other,
}

impl Table {
    /// The table that `line` may be the header of.
    pub fn of_header(line: &Line<'_>) -> Option<Self> {
        let text = line.text();
        let mut splitter = Splitter::for_header(text)?;
        let names = splitter.split(text).ok()?;
        let header = Header::of(&names);
        let is_list_of_names =
            !text.contains(", ") && names.iter().skip(1).all(|name| !name.trim().is_empty());
        (header.is_some() || is_list_of_names).then(|| Self::new(splitter, names.len(), header, line))
    }

    /// The table of which `line` is the header, if that names a column for each cell. NumPy puts `# ` before it.
    pub fn of_cell_header(line: &Line<'_>) -> Option<Self> {
        let text = line.text().strip_prefix("# ").unwrap_or(line.text());
        let mut splitter = Splitter::for_header(text).unwrap_or(Splitter::new(b' '));
        let names = splitter.split(text).ok()?;
        Some(Self::new(splitter, names.len(), Header::of(&names), line)).filter(Self::has_cell_columns)
    }

    /// The table without a header that `line` may be the first row of, with a hole in the place of its puzzle.
    pub fn of_damaged_row(line: &Line<'_>) -> Option<Self> {
        let mut splitter = Splitter::for_header(line.as_typed())?;
        let fields = Fields::of(line, &mut splitter).ok()?;
        let width = fields.texts.len();
        // An indented number and a comma are an item of a program's list.
        let has_id = labels::is_number(fields.texts.first()?);
        let is_lost = |text: &str| one_line::is_error_value(text) || has_id && is_hole(text);
        // Nine fields are more likely a row of a grid.
        let column = (1..width).find(|&column| width < 9 && is_lost(fields.text(column)))?;
        let state = State::Unconfirmed(vec![fields.grid(column).err()?]);
        Some(Self { state, ..Self::new(splitter, width, None, line) })
    }

    /// The table that `line` is a row of, if it has a puzzle as one of its fields. That may be `self`, which then
    /// gives the rows that were waiting.
    pub fn of_row(table: Option<Self>, line: &Line<'_>) -> (Option<Self>, Vec<ReadError>) {
        let text = line.as_typed();
        let Some(mut splitter) = Splitter::for_header(text) else { return (None, Vec::new()) };
        let fields = splitter.split(text).unwrap_or_default();
        let is_puzzle =
            |field: &String| !field.trim().contains(' ') && one_line::is_meant_as_puzzle(field.trim());
        let has_others = fields.iter().filter(|field| !field.trim().is_empty()).count() > 1;
        let Some(column) = fields.iter().position(is_puzzle).filter(|_| has_others) else {
            return (None, Vec::new());
        };
        let is_same = |table: &Self| {
            // A number over a puzzle is its title.
            let is_title = column == 0 && table.first_line.starts_with(|sign: char| sign.is_ascii_digit());
            table.header.is_none()
                && !is_title
                && (table.splitter.separator(), table.width) == (splitter.separator(), fields.len())
        };
        let mut table =
            table.filter(is_same).unwrap_or_else(|| Self::new(splitter, fields.len(), None, line));
        let waiting = table.confirm(column, &fields[0]);
        (Some(table), waiting)
    }

    fn new(splitter: Splitter, width: usize, header: Option<Header>, line: &Line<'_>) -> Self {
        let first_line = line.as_typed().to_owned();
        Self {
            splitter,
            width,
            header,
            first_line,
            state: State::Unconfirmed(Vec::new()),
            last_gap: None,
            is_double_spaced: false,
        }
    }

    pub fn is_confirmed(&self) -> bool {
        matches!(self.state, State::Confirmed { .. })
    }

    /// Whether a header names the puzzle or its cells.
    pub fn is_named(&self) -> bool {
        self.header.is_some()
    }

    fn has_cell_columns(&self) -> bool {
        matches!(self.header, Some(Header { puzzle: PuzzleColumns::Cells(_), .. }))
    }

    /// Whether `line` has this table's separator.
    pub fn is_separated(&self, line: &Line<'_>) -> bool {
        line.as_typed().contains(char::from(self.splitter.separator()))
    }

    /// Whether the row `text` goes on in the next line.
    pub fn is_open(&self, text: &str) -> bool {
        self.is_named() && self.splitter.is_open(text)
    }

    /// The shape of a named table's rows, for the fast path.
    pub fn shape(&self, labels: bool) -> Option<Shape<'_>> {
        let Header { roles, puzzle: PuzzleColumns::One(index), has_second_puzzle: false } =
            self.header.as_ref()?
        else {
            return None;
        };
        let is_wanted =
            |role: &Role| matches!(role, Role::Entries | Role::Marks) || labels && role.is_label();
        let roles = roles.iter().any(is_wanted).then_some(&roles[..]);
        self.is_confirmed().then_some(Shape::Column {
            separator: self.splitter.separator(),
            index: *index,
            roles,
        })
    }

    pub fn note_gap(&mut self, line: &Line<'_>) {
        self.last_gap = Some(line.start().line());
    }

    pub fn read(&mut self, line: &Line<'_>) -> TableLine {
        let fields = match Fields::of(line, &mut self.splitter) {
            Ok(fields) => fields,
            Err(_) if !self.is_named() => return TableLine::Other,
            Err(error) => return TableLine::Rows(vec![Err(error)]),
        };
        if (0..fields.texts.len()).all(|column| fields.text(column).is_empty()) {
            self.note_gap(line);
            return if self.is_confirmed() && self.is_named() {
                TableLine::Skipped
            } else {
                TableLine::Other
            };
        }
        // Dashes under the names. With about nine fields they could be a grid's first row, under a title.
        let is_rule = fields.texts.len() == self.width
            && fields.texts.iter().all(|text| matches!(text.trim(), "" | "-"));
        if is_rule && self.is_named() && !self.is_confirmed() && !(9..=11).contains(&self.width) {
            return TableLine::Skipped;
        }
        if self.is_comment(&fields) {
            return TableLine::Other;
        }
        let result = match &self.header {
            Some(header) => header.puzzle(&fields).map(|record| header.complete(record, &fields)),
            None if one_line::read(line).is_some() => return TableLine::Other,
            None => Err(self.missing_puzzle(&fields)),
        };
        match result {
            Ok(Ok(record)) if self.is_hashed_id(&fields) => {
                self.row(Ok(record.with_warning(line.start(), Warning::HashedRowRead)), &fields)
            }
            Ok(result) => self.row(result, &fields),
            Err(error) => self.without_puzzle(error, &fields),
        }
    }

    /// Reads a row that starts like a comment, in a table without a header that names the puzzle.
    pub fn read_hashed_row(&mut self, line: &Line<'_>) -> Option<Result<Record, ReadError>> {
        let fields = Fields::of(line, &mut self.splitter).ok()?;
        let State::Confirmed { column, .. } = self.state else { return None };
        (fields.texts.len() == self.width && !self.is_comment(&fields)).then(|| fields.grid(column))
    }

    /// Whether a line that starts with a comment's sign is one. A name may start with `#` too.
    fn is_comment(&self, fields: &Fields<'_>) -> bool {
        let first = fields.text(0);
        let Some(rest) = ["#", "%", "//"].into_iter().find_map(|sign| first.strip_prefix(sign)) else {
            return false;
        };
        let column = self.column().unwrap_or(self.width - 1);
        let is_row_taken_out =
            column == 0 || self.has_ids() && labels::is_number(rest.trim()) && !self.is_hashed_id(fields);
        let has_puzzle =
            fields.holds_grid(column) || self.has_cell_columns() && fields.texts.len() == self.width;
        let is_shaped = fields.texts.len() == self.width && !rest.starts_with([' ', '#', '!']);
        !one_line::is_error_value(first) && (is_row_taken_out || !has_puzzle && !is_shaped)
    }

    fn has_ids(&self) -> bool {
        matches!(self.state, State::Confirmed { has_ids: true, .. })
    }

    /// Whether a row under a header starts like `#3`, among rows that start like `2`.
    fn is_hashed_id(&self, fields: &Fields<'_>) -> bool {
        self.is_named() && self.has_ids() && fields.text(0).strip_prefix('#').is_some_and(labels::is_number)
    }

    fn is_after_gap(&self, line: &Line<'_>) -> bool {
        self.last_gap.is_some_and(|gap| gap + 1 == line.start().line())
    }

    fn column(&self) -> Option<usize> {
        match self.state {
            State::Confirmed { column, .. } => Some(column),
            State::Unconfirmed(_) => self.header.as_ref().map(Header::first_column),
        }
    }

    fn missing_puzzle(&self, fields: &Fields<'_>) -> ReadError {
        let no_cells = |place: Place| ReadError::new(place, Cause::CellCount(0));
        self.column()
            .and_then(|column| fields.grid(column).err())
            .unwrap_or_else(|| no_cells(fields.place(0)))
    }

    fn row(&mut self, result: Result<Record, ReadError>, fields: &Fields<'_>) -> TableLine {
        self.is_double_spaced |= !self.is_confirmed() && self.is_after_gap(fields.line);
        let waiting = self.confirm(self.column().unwrap_or_default(), fields.text(0));
        TableLine::Rows(waiting.into_iter().map(Err).chain([result]).collect())
    }

    /// Gives the errors of the rows that were waiting.
    fn confirm(&mut self, column: usize, first_field: &str) -> Vec<ReadError> {
        let State::Unconfirmed(waiting) = &mut self.state else { return Vec::new() };
        let waiting = std::mem::take(waiting);
        self.state = State::Confirmed { column, has_ids: labels::is_number(first_field.trim()) };
        waiting
    }

    /// Decides about a line that has no puzzle where the table has them: a damaged row, or no row.
    fn without_puzzle(&mut self, error: ReadError, fields: &Fields<'_>) -> TableLine {
        let line = fields.line;
        let count = fields.texts.len();
        let field = self.column().map_or("", |column| fields.text(column));
        let mut filled = (0..count).map(|column| fields.text(column)).filter(|text| !text.is_empty());
        let first = filled.next().unwrap_or_default();

        if line.as_typed() == self.first_line || labels::names_a_sum(first) && count_cells(field) < 20 {
            return TableLine::Skipped;
        }
        if let Some(puzzles) = one_line::read(line).filter(|_| self.is_named()) {
            // A puzzle in another column has been moved there by a stray separator, unless that column is progress.
            let is_in_column = self.column().is_some_and(|column| fields.holds_grid(column));
            let is_moved =
                !is_in_column && puzzles.results[0].as_ref().is_ok_and(|record| !record.givens().is_full());
            let has_entries =
                self.header.as_ref().is_some_and(|header| header.roles.contains(&Role::Entries));
            let is_row = count > 1 && (!is_moved || self.is_confirmed() && has_entries);
            return if is_row { self.row(Err(error), fields) } else { TableLine::Other };
        }
        let has_shape =
            count > 1 && (count <= self.width + 1 || fields.text(self.width).is_empty() && count < 9);
        let is_cells = count_cells(field) > 9 && count_cells(field) == field.len() && !field.starts_with('-');
        let is_sure_row = field == "invalid" || is_cells || self.has_cell_columns() && count + 2 > self.width;
        let is_after_gap = !self.is_double_spaced && self.is_after_gap(line);
        let is_note =
            is_after_gap && !labels::is_number(first) && (filled.next().is_none() || field.contains(' '))
                || self.splitter.separator() == b','
                    && fields.texts[1..].first().is_some_and(|second| second.starts_with(' '))
                    && !labels::is_number(first)
                    && !self.first_line.contains(", ")
                    && !field.is_empty();
        // Under `row,cells`, nine lines are one grid.
        let is_row_of_grid = !self.is_confirmed()
            && (field.len(), count_cells(field)) == (9, 9)
            && self.first_line.get(..3).is_some_and(|name| name.eq_ignore_ascii_case("row"));
        let is_other_header =
            || Self::of_header(line).is_some_and(|other| other.is_named()) && !is_hole(field);
        if !has_shape || is_row_of_grid || !line.text().contains(char::is_alphanumeric) || is_other_header() {
            return TableLine::Other;
        }
        match &mut self.state {
            _ if is_sure_row && self.header.is_some() => self.row(Err(error), fields),
            _ if is_note => TableLine::Other,
            State::Confirmed { .. } => TableLine::Rows(vec![Err(error)]),
            State::Unconfirmed(waiting) => {
                let has_hole = match self.header {
                    Some(_) => is_hole(field) || labels::is_number(field),
                    None => fields.texts.iter().any(|text| is_hole(text.trim())),
                };
                let has_words = count < 9
                    && count_cells(line.text()) < 9
                    && (self.header.is_some() || labels::is_number(first));
                // Short fields are more likely a row of a grid under a title.
                let side = if self.header.is_some() { 9 } else { 4 };
                if !has_hole && !has_words
                    || count != self.width
                    || count >= side && line.text().len() < 2 * count + 2
                {
                    return TableLine::Other;
                }
                if waiting.len() == MOST_UNCONFIRMED {
                    return self.row(Err(error), fields);
                }
                waiting.push(error);
                TableLine::Skipped
            }
        }
    }
}
