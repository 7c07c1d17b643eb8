//! Tells what each line of a text is, and hands it to the reader for that.

use std::io::Read;
use std::mem::take;

use nonet_board::Grid;

use super::cells::count_cells;
use super::grid::{Block, Columns, Drawn, Gap, Row};
use super::heading::Heading;
use super::plain::{self, Shape};
use super::section::{self, Move, Section};
use super::sequel::Sequel;
use super::source::{LINE_LIMIT, Source};
use super::table::{Table, TableLine};
use super::typed::Line;
use super::{Found, line};
use crate::{Cause, Layout, Place, ReadError, Record};

#[derive(Debug, Default)]
pub(super) struct Text {
    layout: Option<Layout>,
    heading: Heading,
    block: Block,
    /// Whether the block's frame has stars at its corners.
    has_stars: bool,
    /// Whether the block's rows have nine characters a cell.
    is_sukaku: bool,
    /// The names over the columns of the grids, if they have some.
    columns: Option<Columns>,
    section: Option<Section>,
    table: Option<Table>,
    /// The line number and the text so far of a table's row that goes on in the next line.
    open_row: Option<(u64, String)>,
    sequel: Sequel,
    /// The givens of the last record, and whether a line with its number stood over it.
    previous: Option<(Grid, bool)>,
    /// Whether the last one-line puzzle had its solution beside it.
    has_solutions: bool,
}

impl Text {
    pub fn new(layout: Option<Layout>) -> Self {
        Self { layout, sequel: Sequel::new(layout), ..Self::default() }
    }

    /// Takes the short cut for as many lines as it can, unless some line is waiting to be settled.
    pub fn read_plain<R: Read>(
        &mut self,
        source: &mut Source<R>,
        labels: bool,
        records: &mut Vec<Record>,
        full: usize,
    ) {
        let is_waiting = !self.block.is_empty() || self.section.is_some() || self.open_row.is_some();
        if is_waiting
            || !self.sequel.is_idle()
            || !self.heading.is_idle()
            || self.layout == Some(Layout::Sukaku)
        {
            return;
        }
        let shape = match &self.table {
            Some(table) => table.shape(labels),
            None => Some(if labels { Shape::Bare } else { Shape::WithExtras }),
        };
        let before = records.len();
        shape.into_iter().for_each(|shape| plain::read(source, shape, records, full));
        if let Some(last) = records[before..].last() {
            self.previous = Some((*last.givens(), false));
        }
    }

    pub fn read(&mut self, number: u64, typed: &str, found: &mut Found) {
        if let Some((start, mut row)) = self.open_row.take() {
            let has_puzzle = |text| line::words(text).any(line::is_meant_as_puzzle);
            // A quote that is never closed must not swallow the rows after it.
            if row.len() + typed.len() < LINE_LIMIT
                && !(has_puzzle(typed) && has_puzzle(&row))
                && number - start < 100
            {
                row.extend(["\n", typed]);
                return self.read_whole(start, &row, found);
            }
            self.read_closed(start, &row, found);
        }
        self.read_whole(number, typed, found);
    }

    pub fn finish(&mut self, found: &mut Found) {
        if let Some((start, row)) = self.open_row.take() {
            self.read_closed(start, &row, found);
        }
        self.end_rows(false, found);
        self.sequel.release(found);
    }

    fn read_whole(&mut self, number: u64, typed: &str, found: &mut Found) {
        if self.table.as_ref().is_some_and(|table| table.is_open(typed)) && !typed.starts_with('#') {
            self.open_row = Some((number, typed.to_owned()));
        } else {
            self.read_closed(number, typed, found);
        }
    }

    fn read_closed(&mut self, number: u64, typed: &str, found: &mut Found) {
        let line = Line::new(Place::new(number, 1), typed);
        let text = line.text().trim();
        if is_empty(line.text()) {
            self.gap(Gap::EMPTY_LINE, found);
        } else if is_comment(text) && !is_header(typed) {
            if matches!(self.block.sure_rows(), 3 | 6) {
                return self.block.widen(Gap::REMARK);
            }
            self.end_rows(false, found);
            self.heading.comment(line.typed(line.text().trim_start()));
        } else if self.layout == Some(Layout::Line) {
            let result =
                line::read(&line).map_or_else(|| Err(line::refusal(&line, text)), |reading| reading.result);
            self.one_line(result, found);
        } else if !self.read_table_row(number, typed, found)
            && !self.read_saved(&line, found)
            && !self.read_list(&line, found)
            && !self.read_puzzle(&line, found)
        {
            self.read_drawn(&line, found);
        }
    }

    /// Tells whether the line belongs to a table.
    fn read_table_row(&mut self, number: u64, typed: &str, found: &mut Found) -> bool {
        let result = match self.table.as_mut().map(|table| table.read(number, typed)) {
            Some(TableLine::Row(result)) => result,
            Some(TableLine::Filler) => return true,
            Some(TableLine::Foreign) | None => return false,
        };
        self.end_rows(true, found);
        self.heading.take_for_line(None);
        self.previous = result.as_ref().ok().map(|record| (*record.givens(), false));
        self.sequel.row(result, found);
        true
    }

    /// Reads the sections and moves that follow a saved grid. Tells whether the line was one.
    fn read_saved(&mut self, line: &Line<'_>, found: &mut Found) -> bool {
        let text = line.text().trim();
        if let Some(name) = section::name(text) {
            self.end_rows(false, found);
            self.section = Section::named(&name, line.place(text));
            if name == "puzzle" {
                self.sequel.release(found);
            }
            return self.section.is_some() || name == "puzzle";
        }
        if let Some(section) = &mut self.section {
            if let Drawn::Row(row) = Drawn::of(line, true) {
                section.push(row);
                return true;
            }
            self.end_rows(false, found);
        }
        let Some(played) = Move::of(text) else { return false };
        self.end_rows(false, found);
        match played {
            _ if !self.sequel.holds_grid() => {}
            Ok(Move::Place(cell, digit)) => self.sequel.amend(|record| {
                let mut entries = *record.entries();
                entries.set(cell, digit);
                record.with_entries(&entries)
            }),
            Ok(Move::Strike(cell, digit)) => self.sequel.strike(cell, digit, found),
            Err(cause) => self.sequel.replace(line.error(text, cause), found),
        }
        true
    }

    /// Reads a program's list of several rows or puzzles. Tells whether the line was one.
    fn read_list(&mut self, line: &Line<'_>, found: &mut Found) -> bool {
        let text = line.text();
        if !text.contains(['[', '{', '(']) {
            return false;
        }
        let puzzles = line::words(text).filter(|word| line::is_meant_as_puzzle(word));
        let is_item =
            |word: &str| line.around(word).0.trim_end_matches(['"', '\'', ' ']).ends_with(['[', ',']);
        if text.contains('[')
            && !text.contains(['(', '{'])
            && puzzles.clone().count() > 1
            && puzzles.clone().all(is_item)
            && !text.contains(['#', ':'])
        {
            puzzles.for_each(|word| self.one_line(line::of_word(line, word), found));
            return true;
        }
        let (opening, closing) = (['[', '{', '('], [']', '}', ')']);
        let rows = || {
            text.split_inclusive(closing).filter_map(|part| part.rfind(opening).map(|start| &part[start..]))
        };
        let is_row = |row: &str| {
            row.matches([',', ' ']).count() >= 3 && count_cells(row) > 0 || row.matches(',').count() >= 8
        };
        if rows().filter(|row| is_row(row)).count() < 2 || puzzles.count() > 0 {
            return false;
        }
        for row in rows() {
            let (before, after) = line.around(row);
            if before.trim_end().ends_with(opening) {
                self.block.widen(Gap::REMARK);
            }
            self.row(Row::new(line, row), found);
            if after.trim_start().starts_with(closing) {
                self.block.widen(Gap::REMARK);
            }
        }
        true
    }

    /// Reads a puzzle on one line, or a row of a Sukaku, which looks like one. Tells whether the line was either.
    fn read_puzzle(&mut self, line: &Line<'_>, found: &mut Found) -> bool {
        let text = line.text();
        // Read as a puzzle, a row with a tenth digit has a clash in some column.
        let is_crowded = || (10..81).contains(&text.matches(|sign| matches!(sign, '1'..='9')).count());
        let is_expected = self.layout == Some(Layout::Sukaku) || self.is_sukaku;
        if (is_expected || !self.sequel.is_idle() && is_crowded())
            && let Some(row) = Row::of_sukaku(line)
        {
            self.row(row, found);
            self.is_sukaku = true;
            return true;
        }
        if let Some(error) = line::placeholder(line) {
            self.one_line(Err(error), found);
            return true;
        }
        let Some(line::Reading { result, has_solution }) = line::read(line) else { return false };
        if result.is_err()
            && self.table.is_none()
            && let Some(table) = Table::of_header(text).filter(Table::has_cell_columns)
        {
            self.end_rows(false, found);
            self.table = Some(table);
            return true;
        }
        self.table = None;
        let result = result.and_then(|record| {
            let lacks_puzzle = self.has_solutions
                && record.givens().is_full()
                && !has_solution
                && text.trim_end().len() > 81;
            if lacks_puzzle {
                return Err(line.error(
                    text,
                    Cause::Malformed("a solution without the puzzle that the other lines have".to_owned()),
                ));
            }
            self.has_solutions = has_solution;
            Ok(record)
        });
        self.one_line(result, found);
        true
    }

    fn read_drawn(&mut self, line: &Line<'_>, found: &mut Found) {
        let text = line.text();
        if let Some(columns) = Columns::of_header(line) {
            self.end_rows(false, found);
            (self.columns, self.table) = (Some(columns), None);
            return;
        }
        match Drawn::of(line, self.block.is_inside()) {
            Drawn::Row(row) => {
                let row = self.columns.iter().fold(row, |row, columns| columns.select(row));
                self.row(row, found);
            }
            Drawn::Rule => {
                self.has_stars |= text.trim_start().starts_with("*--");
                self.gap(Gap::RULE, found);
            }
            Drawn::Prose => {
                self.end_rows(false, found);
                let typed = line.typed(text);
                if let Some(table) = Table::of_header(text) {
                    self.table = Some(table);
                }
                if let Some((labels, counts_givens)) = self.heading.prose(typed, line.place(text)) {
                    self.sequel.statistics(&labels, counts_givens);
                }
            }
        }
    }

    fn gap(&mut self, gap: Gap, found: &mut Found) {
        self.block.widen(gap);
        if self.block.is_one_grid() || self.section.as_ref().is_some_and(Section::is_whole) {
            self.end_rows(false, found);
        }
        if gap == Gap::EMPTY_LINE {
            self.heading.empty_line();
        }
    }

    fn row(&mut self, row: Row, found: &mut Found) {
        if self.block.ends_before(&row) {
            self.end_rows(false, found);
        }
        if row.filler().is_none() {
            self.table.take_if(|table| !table.is_confirmed());
        }
        self.block.push(row);
    }

    fn one_line(&mut self, result: Result<Record, ReadError>, found: &mut Found) {
        let had_number = self.end_rows(true, found);
        self.heading.take_strays().for_each(|error| self.sequel.error(error, found));
        let labels = self.heading.take_for_line(result.as_ref().ok().and_then(Record::place));
        match result {
            Ok(record) => {
                let previous = self.previous.replace((*record.givens(), had_number));
                self.sequel.line(labels.apply(record), previous.as_ref().map(|(givens, _)| givens), found);
            }
            Err(error) => self.sequel.error(error, found),
        }
    }

    /// Settles the rows that have been gathered. Tells whether they were only a number over a one-line puzzle.
    fn end_rows(&mut self, before_line: bool, found: &mut Found) -> bool {
        match self.section.take().map(Section::finish) {
            Some(Ok(change)) => self.sequel.amend(change),
            Some(Err(error)) if self.sequel.holds_grid() => self.sequel.replace(error, found),
            _ => {}
        }
        if self.block.is_empty() {
            return false;
        }
        let (block, has_stars) = (take(&mut self.block), take(&mut self.has_stars));
        self.is_sukaku = false;
        if let Some(row) = block.lone_heading() {
            // Among puzzles that have no numbers of their own, a short line is a puzzle that was cut off.
            let is_leading = self.previous.is_none_or(|(_, was_numbered)| was_numbered);
            if is_leading && (before_line || self.previous.is_none() && row.width <= 4)
                || row.is_numbering() && self.sequel.holds_grid()
            {
                return true;
            }
        }
        let results = block.finish(self.layout);
        if results.is_empty() {
            return false;
        }
        let mut labels = self.heading.take_for_grid();
        for result in results {
            match result.map(|record| take(&mut labels).apply(record)) {
                Ok(record) => {
                    let previous = self.previous.replace((*record.givens(), false));
                    self.sequel.grid(record, has_stars, previous.as_ref().map(|(givens, _)| givens), found);
                }
                Err(error) => self.sequel.error(error, found),
            }
        }
        false
    }
}

/// Nine spaces or eight tabs may be a row of blanks. Markdown's fences are as good as nothing.
fn is_empty(line: &str) -> bool {
    let is_blank_row = line.matches('\t').count() >= 8 || line == " ".repeat(9);
    line.trim().is_empty() && !is_blank_row
        || ["```", "~~~"]
            .iter()
            .any(|fence| line.trim().starts_with(fence) && !line.contains(|sign: char| sign.is_ascii_digit()))
}

/// A header may start with `#`, for the column of numbers.
fn is_header(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| rest.starts_with([',', ';', '\t']))
        && Table::of_header(line).is_some()
}

fn is_comment(text: &str) -> bool {
    // A forum's grid without a frame may start with a marked cell.
    let is_marked_cell = || {
        text[1..].starts_with(|sign: char| sign.is_ascii_digit())
            && text.split_whitespace().count() >= 9
            && !text.contains(char::is_alphabetic)
    };
    text.starts_with('%')
        || text.starts_with("//")
        || text.starts_with("<!--")
        || text.starts_with('#') && !is_marked_cell()
}
