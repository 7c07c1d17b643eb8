//! Gathers classified lines into whole items: grids with their titles, and the parts of saved games.

use std::mem::take;
use std::vec::Drain;

use super::classify::Kind;
use super::headings::{Headings, Remark};
use super::pair::Item;
use super::saved::{Progress, Section, SectionKind};
use crate::read::grid::{Assembled, Block, Gap, Next};
use crate::read::labels;
use crate::read::row::Row;
use crate::{Layout, Place, ReadError, Record, Warning};

#[derive(Debug, Default)]
pub(super) struct Assembler {
    headings: Headings,
    block: Block,
    /// Whether the block's frame has stars at its corners.
    has_stars: bool,
    section: Option<Section>,
    /// Whether `[Puzzle]` has just come, so that sections may follow even a one-line puzzle.
    is_in_save: bool,
    previous: Previous,
    items: Vec<Item>,
}

/// The last record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Previous {
    #[default]
    None,
    Grid,
    Line,
    /// A one-line puzzle under a line with its number.
    NumberedLine,
}

impl Assembler {
    pub fn new(layout: Option<Layout>) -> Self {
        Self { block: Block::new(layout), ..Self::default() }
    }

    /// Whether the last line was a puzzle, so that another would get nothing from here.
    pub fn is_idle(&self) -> bool {
        self.block.is_empty() && self.section.is_none() && !self.is_in_save && self.headings.is_under_puzzle()
    }

    pub fn is_inside_grid(&self) -> bool {
        self.block.is_inside_grid() || self.section.as_ref().is_some_and(|section| !section.is_whole())
    }

    /// Notes that the fast path has read one-line puzzles.
    pub fn note_line(&mut self) {
        self.previous = Previous::Line;
    }

    /// Takes the line that starts at `start`, and gives the items that it completes.
    pub fn take(&mut self, kind: Kind<'_>, start: Place) -> Drain<'_, Item> {
        match kind {
            Kind::Skipped => {}
            Kind::Empty => {
                self.gap(Gap::EMPTY_LINE);
                self.headings.empty_line();
            }
            Kind::Rule { has_stars } => {
                self.has_stars |= has_stars;
                self.gap(Gap::RULE);
            }
            Kind::Comment(_) if self.block.is_between_bands() => self.block.widen_gap(Gap::COMMENT),
            Kind::Comment(text) => {
                self.end_rows();
                self.announce(text);
                self.headings.comment(text);
            }
            Kind::RowCommentedOut => {
                self.end_rows();
                self.headings.comment("#");
                self.items.push(Item::Doubtful(start, Warning::RowCommentedOut));
            }
            Kind::Words(text) => {
                self.end_rows();
                self.announce(text);
                self.words(text, start);
            }
            Kind::ColumnNames => _ = self.end_rows_before(Next::ColumnNames),
            Kind::Rows(rows) => rows.into_iter().for_each(|row| self.row(row)),
            Kind::Puzzles(results) => self.puzzles(results),
            Kind::TableRows(results) => {
                self.end_rows();
                self.headings.take_for_line(None);
                self.previous = Previous::Line;
                self.items.extend(
                    results.into_iter().map(|result| result.map_or_else(Item::Error, Item::TableRow)),
                );
            }
            Kind::Section(kind) => {
                self.end_rows();
                self.is_in_save = kind == SectionKind::Puzzle;
                match kind {
                    SectionKind::Puzzle => self.items.push(Item::Boundary),
                    _ => self.section = Some(Section::new(kind, start)),
                }
            }
            Kind::Move(played) => {
                self.end_rows();
                self.items.push(Item::Progress(played.map(|played| Progress::Move(played, start))));
            }
        }
        self.items.drain(..)
    }

    pub fn finish(&mut self) -> Drain<'_, Item> {
        self.end_rows_before(Next::End);
        self.headings.empty_line();
        self.items.drain(..)
    }

    fn gap(&mut self, gap: Gap) {
        self.block.widen_gap(gap);
        if self.block.is_one_grid() || self.section.as_ref().is_some_and(Section::is_whole) {
            self.end_rows();
        }
    }

    /// A heading such as "Solutions" holds for the grids under it, whatever their own titles.
    fn announce(&mut self, heading: &str) {
        self.items.extend(labels::names_a_solution(heading).then_some(Item::SolutionsFollow));
    }

    fn words(&mut self, text: &str, start: Place) {
        if let Some(Remark { labels, counts_givens }) = self.headings.words(text, start) {
            self.items.push(Item::Statistics { labels, counts_givens });
        }
    }

    fn row(&mut self, row: Row) {
        match &mut self.section {
            Some(section) => section.push(row),
            None => {
                self.block.push(row).into_iter().for_each(|assembled| _ = self.assembled(assembled, false))
            }
        }
    }

    fn puzzles(&mut self, mut results: Vec<Result<Record, ReadError>>) {
        if let Some(section) = self.section.take_if(|section| section.is_empty()) {
            let progress = results.remove(0).map(|record| section.of_line(&record)).transpose();
            self.items.extend(progress.map(Item::Progress));
            if results.is_empty() {
                return;
            }
        }
        let is_numbered = self.end_rows_before(Next::Puzzle);
        self.previous = if is_numbered { Previous::NumberedLine } else { Previous::Line };
        self.items.extend(self.headings.take_strays().map(Item::Error));
        let mut labels = self.headings.take_for_line(results.iter().flatten().next().and_then(Record::place));
        for result in results {
            self.items.push(match result.map(|record| take(&mut labels).apply(record)) {
                Ok(record) if take(&mut self.is_in_save) => Item::Grid { record, has_stars: false },
                Ok(record) => Item::Line(record),
                Err(error) => Item::Error(error),
            });
        }
    }

    fn end_rows(&mut self) {
        self.end_rows_before(Next::Other);
    }

    /// Ends the section or the block. Tells whether that was only a number over the line that comes next.
    fn end_rows_before(&mut self, next: Next) -> bool {
        let progress = self.section.take().and_then(|section| section.finish().transpose());
        self.items.extend(progress.map(Item::Progress));
        let had_rows = !self.block.is_empty();
        let mut is_title = false;
        for assembled in self.block.finish(next) {
            is_title = self.assembled(assembled, next == Next::Puzzle);
        }
        self.has_stars &= !had_rows;
        is_title
    }

    /// Tells whether the rows were a title.
    fn assembled(&mut self, assembled: Assembled, is_before_puzzle: bool) -> bool {
        match assembled {
            Assembled::Heading { row, .. } if self.is_title(&row, is_before_puzzle) => return true,
            Assembled::Heading { error, .. } => self.grids(vec![Err(error)]),
            Assembled::Grids(results) => self.grids(results),
            Assembled::Words(start) => self.words("", start),
            Assembled::NoSudoku(error) => self.items.push(Item::NoSudoku(error)),
        }
        false
    }

    /// Whether a short line with no grid under it is a count, a page's number or the like, and no puzzle cut off.
    fn is_title(&self, row: &Row, is_before_puzzle: bool) -> bool {
        let is_number = row.width() <= 4 && row.tokens.iter().all(|token| token.number().is_some());
        let could_start_row =
            row.tokens.iter().all(|token| token.is_simple() && matches!(token.blank(), None | Some('.')));
        match self.previous {
            Previous::None => is_before_puzzle || row.width() <= 4,
            Previous::NumberedLine => is_before_puzzle,
            Previous::Grid => is_number || row.is_numbering() || !could_start_row && row.width() < 18,
            Previous::Line => false,
        }
    }

    fn grids(&mut self, results: Vec<Result<Record, ReadError>>) {
        let labels = self.headings.take_for_grids(results.len());
        for (result, labels) in results.into_iter().zip(labels) {
            self.items.push(match result {
                Ok(record) => {
                    (self.previous, self.is_in_save) = (Previous::Grid, false);
                    Item::Grid { record: labels.apply(record), has_stars: self.has_stars }
                }
                Err(error) => Item::Error(error),
            });
        }
    }
}
