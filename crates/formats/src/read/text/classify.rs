//! Says what one line is. The first rule that fits decides, in the order of [`Classifier::classify`].

use super::saved::{Move, SectionKind};
use super::wide_rows::Reading;
use crate::read::cells::FEWEST_CLUES;
use crate::read::coordinate::Coordinate;
use crate::read::fast_path::Shape;
use crate::read::grid::ColumnNames;
use crate::read::line::Line;
use crate::read::one_line::{self, Puzzles};
use crate::read::row::{self, Row, Scanned};
use crate::read::table::{Table, TableLine};
use crate::read::variant;
use crate::{Cause, Layout, ReadError, Record, Warning};

/// What a line is.
#[derive(Debug)]
pub(super) enum Kind<'a> {
    Empty,
    /// With its text, from the sign on.
    Comment(&'a str),
    /// A comment that is a number and a puzzle, such as `#2,…` between the rows `1,…` and `3,…`.
    RowCommentedOut,
    /// A title, a remark, or the header of a table.
    Words(&'a str),
    /// A frame, or the line between two bands. Simple Sudoku's frames have stars at the corners.
    Rule {
        has_stars: bool,
    },
    /// The names over a grid's columns.
    ColumnNames,
    /// One row of a grid, or several in a list.
    Rows(Vec<Row>),
    /// Whole puzzles, or what is meant as such.
    Puzzles(Vec<Result<Record, ReadError>>),
    /// Rows under a header that names the puzzle, or rows of any table that lack theirs.
    TableRows(Vec<Result<Record, ReadError>>),
    /// An empty row of a table, its row of sums, or its header again.
    Skipped,
    /// The start of a part of a saved game, such as `[State]`.
    Section(SectionKind),
    /// A move of a saved game.
    Move(Result<Move, ReadError>),
}

/// What the later stages have seen, as far as it changes how a line reads.
#[derive(Clone, Copy, Debug)]
pub(super) struct Context {
    /// A grid has been begun and not finished.
    pub is_inside_grid: bool,
    /// The line before was a puzzle.
    pub is_under_puzzle: bool,
    /// The input has shown itself to be a list of one-line puzzles.
    pub is_in_list: bool,
    /// The line may wait for those after it, as it may not if it has already.
    pub may_hold: bool,
}

/// Remembers the headers that hold for the lines under them.
#[derive(Debug, Default)]
pub(super) struct Classifier {
    layout: Option<Layout>,
    table: Option<Table>,
    column_names: Option<ColumnNames>,
    /// Whether the last row had nine characters a cell.
    is_in_sukaku: bool,
    /// Whether the last one-line puzzle had its solution beside it.
    has_solutions: bool,
    /// Whether the first one-line puzzle had an ID such as `#1`. `None` before it.
    has_hashed_ids: Option<bool>,
    /// What the wide rows since the last gap are, once that is known.
    wide_rows: Option<Reading>,
    /// The labels of the lines that had only tags, for the next cell.
    labels: Vec<Coordinate>,
}

impl Classifier {
    pub fn new(layout: Option<Layout>) -> Self {
        Self { layout, ..Self::default() }
    }

    pub fn is_in_table(&self) -> bool {
        self.table.as_ref().is_some_and(Table::is_named)
    }

    /// The lines that the fast path may take now.
    pub fn shape(&self, labels: bool) -> Option<Shape<'_>> {
        match &self.table {
            _ if matches!(self.layout, Some(Layout::Sukaku | Layout::Jigsaw)) => None,
            Some(table) if table.is_named() => table.shape(labels),
            _ => Some(if labels { Shape::Bare } else { Shape::WithExtras }),
        }
    }

    /// Whether `text` is a table's row that goes on in the next line.
    pub fn is_open_row(&self, text: &str) -> bool {
        self.table.as_ref().is_some_and(|table| table.is_open(text))
    }

    /// Whether a line may be a header, as it may not if every line is a record.
    pub fn takes_headers(&self) -> bool {
        !matches!(self.layout, Some(Layout::Line | Layout::Jigsaw))
    }

    pub fn end_table(&mut self) {
        (self.table, self.column_names, self.has_hashed_ids) = (None, None, None);
        self.wide_rows = None;
    }

    pub fn read_wide_rows_as(&mut self, reading: Option<Reading>) {
        let is_settled = reading == Some(Reading::Doubtful) && self.layout == Some(Layout::Grid);
        self.wide_rows = if is_settled { Some(Reading::Grids) } else { reading };
    }

    /// `None` for a wide row, of which only the lines after it can tell.
    pub fn classify<'a>(&mut self, line: &Line<'a>, context: Context) -> Option<Kind<'a>> {
        let kind = self.by_content(line, context).or_else(|| self.by_cells(line, context))?;
        if matches!(kind, Kind::Empty | Kind::Words(_) | Kind::Rule { .. }) {
            row::label_cells(line, &mut [], &mut self.labels);
        } else {
            self.labels.clear();
        }
        if matches!(kind, Kind::Empty | Kind::Comment(_) | Kind::Words(_)) && !context.is_inside_grid {
            self.wide_rows.take_if(|_| context.may_hold);
        }
        Some(kind)
    }

    /// The kind of a line that is known without splitting it into cells.
    fn by_content<'a>(&mut self, line: &Line<'a>, context: Context) -> Option<Kind<'a>> {
        let text = line.text().trim();
        if is_empty(line.text()) {
            self.table.take_if(|table| !table.is_named());
            self.table.iter_mut().for_each(|table| table.note_gap(line));
            return Some(Kind::Empty);
        }
        if self.layout == Some(Layout::Line) {
            return comment(line).or_else(|| Some(Kind::Puzzles(vec![one_line::read_expected(line)])));
        }
        if self.layout == Some(Layout::Jigsaw) {
            return comment(line).or_else(|| Some(Kind::Puzzles(vec![variant::jigsaw(line)])));
        }
        if let Some(kind) = self.table_row(line) {
            return Some(kind);
        }
        if let Some(kind) = comment(line) {
            if self.starts_table_of_cells(line) {
                return Some(Kind::ColumnNames);
            }
            return self.hashed_id(line, context).or_else(|| self.hashed_row(line)).or(Some(kind));
        }
        if let Some(section) = SectionKind::headed_by(text) {
            return Some(Kind::Section(section));
        }
        if let Some(played) = Move::of(text) {
            return Some(Kind::Move(played.map_err(|cause| line.error(text, cause))));
        }
        if let Some(row) = self.sukaku_row(line, context) {
            return Some(Kind::Rows(vec![row]));
        }
        if let Some(record) = variant::small_word(line).filter(|_| !context.is_inside_grid) {
            return Some(Kind::Puzzles(vec![Ok(record)]));
        }
        // Cells or rows in inline tags make one word, but the tags may state another order.
        if text.len() == 81 && line.tags().len() >= 9 && matches!(row::scan(line, false), Scanned::Rows(_)) {
            return None;
        }
        one_line::read(line).map(|puzzles| self.puzzles(line, puzzles, context))
    }

    fn by_cells<'a>(&mut self, line: &Line<'a>, context: Context) -> Option<Kind<'a>> {
        let mut scanned = row::scan(line, context.is_inside_grid);
        let wide_row = match &scanned {
            Scanned::Rows(rows) => rows.first().filter(|row| rows.len() == 1 && row.is_wide()),
            _ => None,
        };
        // Under the names of its nine fields, a row is a whole puzzle.
        let has_two_readings = wide_row.is_some_and(|row| row.filler().is_none())
            && !self.column_names.as_ref().is_some_and(ColumnNames::could_name_lists);
        if has_two_readings && context.may_hold && self.wide_rows.is_none() {
            return None;
        }
        let reading = self.wide_rows.filter(|_| has_two_readings);
        if reading != Some(Reading::Grids)
            && let Some(kind) = self.header_of_cells(line)
        {
            return Some(kind);
        }
        if let Scanned::Rows(rows) = &mut scanned {
            row::label_cells(line, rows, &mut self.labels);
        }
        let is_before_list = self.has_hashed_ids.is_none() && self.table.is_none();
        let kind = match scanned {
            Scanned::Rows(rows) if reading == Some(Reading::Grids) => self.rows(rows),
            Scanned::Rows(rows) => match one_line::of_rows(line, &rows, self.column_names.as_ref()) {
                Some(mut results) => {
                    if let (Some(Reading::Doubtful), Some(Ok(first))) = (reading, results.first_mut()) {
                        *first = first.clone().with_warning(line.start(), Warning::CouldBeSideBySide);
                    }
                    self.puzzles(line, Puzzles { results, has_solution: false }, context)
                }
                None => self.rows(rows),
            },
            Scanned::Rule => Kind::Rule { has_stars: line.text().trim_start().starts_with("*--") },
            Scanned::Words => self.words(line),
        };
        if is_before_list
            && !context.is_inside_grid
            && matches!(kind, Kind::Words(_) | Kind::Rows(_))
            && let Some(table) = Table::of_damaged_row(line)
        {
            self.table = Some(table);
        }
        Some(kind)
    }

    /// A puzzle after an ID such as `#1`. In a list that starts without one, that is a line commented out.
    fn hashed_id(&mut self, line: &Line<'_>, context: Context) -> Option<Kind<'static>> {
        let after_sign = line.text().trim_start().strip_prefix('#')?;
        let (id, _) = after_sign.trim_start().split_once([',', ';', '\t', ' '])?;
        if id.len() > 8 || id.parse::<u32>().is_err() {
            return None;
        }
        let Some(puzzles) = one_line::read(line) else {
            let Scanned::Rows(rows) = row::scan(line, false) else { return None };
            return self
                .hashed_row(line)
                .or(rows.iter().any(Row::could_be_puzzle).then_some(Kind::RowCommentedOut));
        };
        let is_expected = after_sign.starts_with(id)
            && self.has_hashed_ids != Some(false)
            && !self.table.as_ref().is_some_and(Table::is_named);
        if !is_expected || self.has_hashed_ids.is_none() && puzzles.results[0].is_err() {
            return self.hashed_row(line).or(puzzles.results[0].is_ok().then_some(Kind::RowCommentedOut));
        }
        self.has_hashed_ids = Some(true);
        Some(self.puzzles(line, puzzles, context))
    }

    fn table_row(&mut self, line: &Line<'_>) -> Option<Kind<'static>> {
        match self.table.as_mut()?.read(line) {
            TableLine::Rows(results) => Some(Kind::TableRows(results)),
            TableLine::Skipped => Some(Kind::Skipped),
            TableLine::Other => None,
        }
    }

    /// A row whose name starts with `#`, among rows that have no header.
    fn hashed_row(&mut self, line: &Line<'_>) -> Option<Kind<'static>> {
        let result = self.table.as_mut().filter(|table| !table.is_named())?.read_hashed_row(line)?;
        Some(Kind::Puzzles(vec![result]))
    }

    /// A row of a Sukaku has 81 characters, as a puzzle has.
    fn sukaku_row(&mut self, line: &Line<'_>, context: Context) -> Option<Row> {
        // Read as a puzzle, a row with a tenth digit has a clash in some column.
        let is_crowded = || (10..81).contains(&line.text().matches(|sign| matches!(sign, '1'..='9')).count());
        let is_expected = self.layout == Some(Layout::Sukaku) || self.is_in_sukaku && context.is_inside_grid;
        let row =
            (is_expected || !context.is_in_list && is_crowded()).then(|| one_line::sukaku_row(line))??;
        self.is_in_sukaku = true;
        Some(row)
    }

    fn puzzles(&mut self, line: &Line<'_>, puzzles: Puzzles, context: Context) -> Kind<'static> {
        let Puzzles { mut results, has_solution } = puzzles;
        self.has_hashed_ids.get_or_insert(false);
        if let [Ok(record)] = &results[..] {
            let is_beside_something = line.text().trim_end().len() > 81;
            if self.has_solutions && !has_solution && record.givens().is_full() && is_beside_something {
                let cause = "a solution without the puzzle that the other lines have";
                results = vec![Err(ReadError::new(line.start(), Cause::Malformed(cause.to_owned())))];
            } else {
                self.has_solutions = has_solution;
            }
        }
        // The fast path may take any line under a puzzle, so only the first of a list decides on its table.
        match self.table.take() {
            Some(table) if table.is_confirmed() && (!table.is_named() || table.is_separated(line)) => {
                self.table = Some(table)
            }
            _ if context.is_under_puzzle => {}
            header => {
                let (table, waiting) = Table::of_row(header, line);
                self.table = table;
                results.splice(..0, waiting.into_iter().map(Err));
            }
        }
        Kind::Puzzles(results)
    }

    /// A header that names cells or columns, and so could pass for a row.
    fn header_of_cells(&mut self, line: &Line<'_>) -> Option<Kind<'static>> {
        if !self.starts_table_of_cells(line) {
            (self.column_names, self.table) = (Some(ColumnNames::of_header(line, self.layout)?), None);
        }
        Some(Kind::ColumnNames)
    }

    fn starts_table_of_cells(&mut self, line: &Line<'_>) -> bool {
        let table = (line.text().len() > 160).then(|| Table::of_cell_header(line)).flatten();
        table.map(|table| self.table = Some(table)).is_some()
    }

    fn rows(&mut self, rows: Vec<Row>) -> Kind<'static> {
        if rows.iter().any(|row| row.filler().is_none()) {
            self.table.take_if(|table| !table.is_confirmed() || !table.is_named());
            self.is_in_sukaku = false;
        }
        Kind::Rows(match &mut self.column_names {
            Some(names) => rows.into_iter().map(|row| names.select(row)).collect(),
            None => rows,
        })
    }

    fn words<'a>(&mut self, line: &Line<'a>) -> Kind<'a> {
        let is_kept = |old: &Table, new: &Table| !new.is_named() && old.is_named();
        if let Some(new) =
            Table::of_header(line).filter(|new| !self.table.as_ref().is_some_and(|old| is_kept(old, new)))
        {
            self.table = Some(new);
        }
        // Outside the first and the last character there is only markup.
        let text = line.text().trim();
        let typed = line.typed(text);
        Kind::Words(if line.as_typed().trim_start().starts_with('<') {
            typed.split('<').next().unwrap_or(typed)
        } else {
            typed
        })
    }
}

/// Nine spaces or eight tabs may be a row of blanks. A Markdown fence counts as an empty line.
fn is_empty(text: &str) -> bool {
    let trimmed = text.trim();
    let is_fence =
        (trimmed.starts_with("```") || trimmed.starts_with("~~~")) && !text.contains(char::is_numeric);
    trimmed.is_empty() && text.matches('\t').count() < 8 && text != "         " || is_fence
}

fn comment<'a>(line: &Line<'a>) -> Option<Kind<'a>> {
    let text = line.text().trim_start();
    let is_comment = match text.strip_prefix('#') {
        Some(rest) => {
            // A forum's grid without a frame may start with a marked cell, and a header with the column `#`.
            let is_marked_cell = rest.starts_with(|sign: char| sign.is_ascii_digit())
                && text.split_whitespace().count() >= 9
                && !text.contains(char::is_alphabetic);
            let is_header =
                rest.starts_with([',', ';', '\t']) && Table::of_header(line).is_some_and(|it| it.is_named());
            let first_field = text.split([',', ';', '\t']).next().unwrap_or(text);
            !is_marked_cell && !is_header && !one_line::is_error_value(first_field.trim_end())
        }
        // Ruby starts a list with `%w[`.
        None => ["%", "//", "<!--"].iter().any(|sign| text.starts_with(sign)) && !text.starts_with("%w["),
    };
    // A puzzle with `#` or `%` for its blanks may start with one.
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let is_puzzle = text.len() == 81
        && (FEWEST_CLUES..64).contains(&digits)
        && text.matches(['#', '%']).count() == 81 - digits;
    (is_comment && !is_puzzle).then(|| Kind::Comment(line.typed(text)))
}
