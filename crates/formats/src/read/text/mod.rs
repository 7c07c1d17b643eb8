//! The reader of text, as four stages that each line passes in turn.
//!
//! 1. [`wiki`], [`html`] and [`quoted`] join the lines of a table's row into one, [`variant_lines`] those of a variant,
//!    and [`cell_table`] those of a puzzle with a line for each cell.
//! 2. [`classify`] says what [`Kind`](classify::Kind) of line it is, with the help of [`wide_rows`].
//!    [`unread`], [`empty_values`] and [`named_list`] keep a spoilt or missing puzzle from passing for words.
//! 3. [`assemble`] makes grids of rows, and gives each record the [`headings`] over it.
//! 4. [`pair`] joins a puzzle with what follows and belongs to it: its solution, or a player's progress.
//!
//! Every line is accounted for. It becomes part of a record or of an error, or a stage knows it for a title, a
//! header, a remark or a solution.

mod alternation;
mod assemble;
mod cell_table;
mod classify;
mod empty_values;
mod headings;
mod html;
mod named_list;
mod pair;
mod quoted;
mod saved;
mod unread;
mod variant_lines;
mod wide_rows;
mod wiki;

use std::io::Read;

use assemble::Assembler;
use cell_table::{CellLine, CellTable};
use classify::{Classifier, Context, Kind};
use empty_values::EmptyValues;
use html::HtmlTables;
use named_list::NamedList;
use pair::{Item, Pairer};
use quoted::QuotedRows;
use unread::Unread;
use variant_lines::VariantLines;
use wide_rows::WideRows;
use wiki::WikiTables;

use super::fast_path;
use super::line::{Columns, Line};
use super::results::Results;
use super::source::{LINE_LIMIT, Source};
use crate::{Cause, Layout, Limit, Place, ReadError, Record, Warning};

#[derive(Debug)]
pub(super) struct Text {
    wiki: WikiTables,
    html: HtmlTables,
    quoted: QuotedRows,
    /// `None` if every line is a record.
    variant_lines: Option<VariantLines>,
    cell_table: Option<CellTable>,
    classifier: Classifier,
    wide_rows: WideRows,
    unread: Unread,
    empty_values: EmptyValues,
    named_list: NamedList,
    assembler: Assembler,
    pairer: Pairer,
}

impl Text {
    pub fn new(layout: Option<Layout>) -> Self {
        Self {
            wiki: WikiTables::default(),
            html: HtmlTables::default(),
            quoted: QuotedRows::default(),
            variant_lines: (layout != Some(Layout::Line)).then(VariantLines::default),
            cell_table: None,
            classifier: Classifier::new(layout),
            wide_rows: WideRows::default(),
            unread: Unread::default(),
            empty_values: EmptyValues::default(),
            named_list: NamedList::default(),
            assembler: Assembler::new(layout),
            pairer: Pairer::new(layout),
        }
    }

    pub fn is_in_table(&self) -> bool {
        self.classifier.is_in_table()
    }

    /// Takes the fast path for as many lines as it can, if no stage is waiting for the next line.
    pub fn read_fast<R: Read>(
        &mut self,
        source: &mut Source<R>,
        labels: bool,
        records: &mut Vec<Record>,
        full: usize,
    ) {
        let is_idle = self.html.is_idle()
            && self.variant_lines.as_ref().is_none_or(VariantLines::is_idle)
            && self.quoted.is_idle()
            && self.cell_table.is_none()
            && self.wide_rows.is_empty()
            && self.assembler.is_idle()
            && self.pairer.is_idle();
        let Some(shape) = self.classifier.shape(labels).filter(|_| is_idle) else { return };
        let before = records.len();
        fast_path::read(source, shape, records, full);
        if let Some(last) = records[before..].last() {
            self.assembler.note_line();
            self.pairer.note_puzzle(last.givens());
        }
    }

    /// Reads line number `number` of a text.
    pub fn read(&mut self, number: u64, typed: &str, results: &mut Results) {
        if let Some(joined) = self.variant_lines.as_mut().and_then(|lines| lines.end_before(typed)) {
            self.read_iss(joined, results);
        }
        if self.variant_lines.as_mut().is_some_and(|lines| lines.take(number, typed)) {
            return;
        }
        let Some(lines) = self.html.read(number, &self.wiki.as_html(typed)) else {
            return self.read_physical(number, typed, results);
        };
        lines.iter().for_each(|line| self.read_line(&line.as_line(), results));
    }

    /// Reads a row of a sheet, which has its cells between tabs.
    #[cfg(feature = "workbook")]
    pub fn read_cells(&mut self, number: u64, cells: &str, results: &mut Results) {
        self.read_line(
            &Line::with_columns(Place::new(number, 1), cells, super::line::Columns::Fields),
            results,
        );
    }

    /// Ends the text, or one sheet of a workbook.
    pub fn end_part(&mut self, results: &mut Results) {
        if let Some(joined) = self.variant_lines.as_mut().and_then(VariantLines::finish) {
            self.read_iss(joined, results);
        }
        self.html.finish().iter().for_each(|line| self.read_line(&line.as_line(), results));
        if let Some((number, row)) = self.quoted.finish() {
            self.read_joined(number, &row, results);
        }
        self.release_wide_rows(results);
        self.end_cell_table(results);
        self.classifier.end_table();
        self.assembler.finish().for_each(|item| self.pairer.take(item, results));
    }

    pub fn finish(&mut self, results: &mut Results) {
        self.end_part(results);
        self.pairer.finish(results);
    }

    /// The warning that no record has come to carry.
    pub fn last_warning(&self) -> Option<(Place, Warning)> {
        self.pairer.waiting_warning()
    }

    fn read_physical(&mut self, number: u64, typed: &str, results: &mut Results) {
        if let Some((number, row)) = self.quoted.give_up_before(number, typed) {
            self.read_joined(number, &row, results);
        }
        if let Some((number, row)) = self.quoted.join(number, typed, |row| self.classifier.is_open_row(row)) {
            self.read_joined(number, &row, results);
        }
    }

    fn read_iss(&mut self, (number, joined): (u64, String), results: &mut Results) {
        let start = Place::new(number, 1);
        if joined.len() > LINE_LIMIT {
            self.release_wide_rows(results);
            return self.pairer.take(Item::Error(ReadError::new(start, Cause::Limit(Limit::Line))), results);
        }
        self.read_line(&Line::with_columns(start, &joined, Columns::None), results);
    }

    fn read_joined(&mut self, number: u64, row: &str, results: &mut Results) {
        // LaTeX ends a row with `\\`, and needs no line end after it.
        if row.contains("\\\\") && row.matches('&').count() >= 16 {
            let mut column = 1;
            for part in row.split_inclusive("\\\\") {
                self.read_line(&Line::new(Place::new(number, column), part), results);
                column += part.chars().count();
            }
        } else {
            self.read_line(&Line::new(Place::new(number, 1), row), results);
        }
    }

    fn read_line(&mut self, line: &Line<'_>, results: &mut Results) {
        if self.wide_rows.is_empty() {
            self.pass(line, true, results);
        } else if self.wide_rows.hold(line) {
            self.release_wide_rows(results);
        }
    }

    fn release_wide_rows(&mut self, results: &mut Results) {
        let (lines, reading) = self.wide_rows.release();
        self.classifier.read_wide_rows_as(reading);
        lines.iter().for_each(|line| self.pass(&line.as_line(), false, results));
    }

    /// Takes a line through the stages, unless it is a wide row and `may_hold`.
    fn pass(&mut self, line: &Line<'_>, may_hold: bool, results: &mut Results) {
        if let Some(table) = CellTable::of_header(line).filter(|_| self.classifier.takes_headers()) {
            self.end_cell_table(results);
            self.cell_table = Some(table);
            return self.assemble(Kind::ColumnNames, line.start(), results);
        }
        match self.cell_table.as_mut().map(|table| table.read(line)) {
            Some(CellLine::Row(None)) => return,
            Some(CellLine::Row(Some(ended))) => {
                return self.assemble(Kind::TableRows(vec![ended]), line.start(), results);
            }
            Some(CellLine::End) => self.end_cell_table(results),
            Some(CellLine::Between) | None => {}
        }
        let context = Context {
            is_inside_grid: self.assembler.is_inside_grid(),
            is_under_puzzle: self.assembler.is_idle(),
            is_in_list: self.pairer.is_in_list(),
            may_hold,
        };
        let Some(kind) = self.classifier.classify(line, context) else {
            self.wide_rows.hold(line);
            return;
        };
        let empty_value = self.empty_values.error(line, &kind, context.is_under_puzzle);
        let mut kind = self
            .unread
            .error(line, &kind)
            .or(empty_value)
            .map_or(kind, |error| Kind::Puzzles(vec![Err(error)]));
        if self.named_list.check(line, &mut kind) {
            self.pairer.take(Item::Doubtful(line.start(), Warning::NamedLineSkipped), results);
        }
        self.assemble(kind, line.start(), results);
    }

    fn end_cell_table(&mut self, results: &mut Results) {
        if let Some(last) = self.cell_table.take().and_then(|mut table| table.finish()) {
            self.assemble(Kind::TableRows(vec![last]), Place::new(1, 1), results);
        }
    }

    fn assemble(&mut self, kind: Kind<'_>, start: Place, results: &mut Results) {
        self.assembler.take(kind, start).for_each(|item| self.pairer.take(item, results));
    }
}
