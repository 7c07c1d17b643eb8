//! From a booklet to the lines and text of its pages.

mod board;
mod caption;
mod fit;
mod furniture;
mod geometry;

pub(crate) use geometry::Geometry;

use crate::Booklet;
use crate::page::Page;

/// The page at `index`, counting from 0.
pub(crate) fn page(booklet: &Booklet, index: usize) -> Page {
    let Booklet { layout, geometry, entries, solved } = booklet;
    let (puzzle_pages, solution_pages) = (booklet.puzzle_pages(), booklet.solution_pages());
    let left = geometry.left(index);
    let mut page = Page::default();

    if puzzle_pages.contains(&index) {
        furniture::head(&mut page, booklet, index, None);
        let first = (index - puzzle_pages.start) * geometry.puzzles.count();
        for (slot, (entry, number)) in
            geometry.puzzles.slots(left).zip(entries[first..].iter().zip(first + 1..))
        {
            caption::draw(&mut page, slot, number, entry.title.text(), entry.level.text());
            board::puzzle(&mut page, slot, layout, &entry.givens);
        }
        furniture::page_number(&mut page, booklet, index);
    } else if solution_pages.contains(&index) {
        furniture::head(&mut page, booklet, index, Some("Solutions"));
        let first = (index - solution_pages.start) * geometry.solutions.count();
        for (slot, &position) in geometry.solutions.slots(left).zip(&solved[first..]) {
            let entry = &entries[position];
            caption::draw(&mut page, slot, position + 1, None, None);
            board::solution(&mut page, slot, layout, &entry.givens, &entry.solution.unwrap_or_default());
        }
        furniture::page_number(&mut page, booklet, index);
    } else if index == 0 {
        furniture::title_page(&mut page, booklet);
    }
    page
}
