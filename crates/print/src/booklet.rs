use std::ops::Range;

use crate::page::Page;
use crate::typeset::{self, Geometry};
use crate::{Entry, Layout, PrintError, pdf, svg};

/// Puzzles laid out on pages: a title page if asked for, the puzzles numbered from 1, then the solutions.
#[derive(Clone, Debug)]
pub struct Booklet {
    pub(crate) layout: Layout,
    pub(crate) geometry: Geometry,
    pub(crate) entries: Vec<Entry>,
    /// The indices of the entries that have a solution.
    pub(crate) solved: Vec<usize>,
}

impl Booklet {
    /// The most puzzles that a booklet holds.
    pub const MAX_PUZZLES: usize = 10_000;

    /// Lays `entries` out, in their order.
    ///
    /// # Errors
    /// There are no entries or too many, or the margins leave no room.
    pub fn new(layout: Layout, entries: impl IntoIterator<Item = Entry>) -> Result<Self, PrintError> {
        let geometry = Geometry::new(&layout)?;
        let entries: Vec<Entry> = entries.into_iter().take(Self::MAX_PUZZLES + 1).collect();
        if entries.is_empty() {
            return Err(PrintError::NoPuzzles);
        }
        if entries.len() > Self::MAX_PUZZLES {
            return Err(PrintError::TooManyPuzzles);
        }
        let solved = (0..entries.len()).filter(|&index| entries[index].solution.is_some()).collect();
        Ok(Self { layout, geometry, entries, solved })
    }

    /// The number of pages, with the title page and its blank back.
    pub fn page_count(&self) -> usize {
        self.solution_pages().end
    }

    /// The whole booklet as a PDF file.
    pub fn to_pdf(&self) -> Vec<u8> {
        pdf::write(self)
    }

    /// Each page as an SVG file of its own, made when it is asked for.
    pub fn svg_pages(&self) -> impl ExactSizeIterator<Item = String> {
        self.pages().map(|page| svg::write(&page, &self.layout))
    }

    pub(crate) fn pages(&self) -> impl ExactSizeIterator<Item = Page> {
        (0..self.page_count()).map(|index| typeset::page(self, index))
    }

    pub(crate) fn puzzle_pages(&self) -> Range<usize> {
        let first = match (self.layout.title_page, self.layout.is_bound()) {
            (false, _) => 0,
            (true, false) => 1,
            (true, true) => 2,
        };
        first..first + self.entries.len().div_ceil(self.geometry.puzzles.count())
    }

    pub(crate) fn solution_pages(&self) -> Range<usize> {
        let first = self.puzzle_pages().end;
        first..first + self.solved.len().div_ceil(self.geometry.solutions.count())
    }
}
