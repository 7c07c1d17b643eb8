//! Where things go on a page.

use crate::length::MILLIMETRE;
use crate::{Layout, PerPage, PrintError};

/// The side of the smallest puzzle worth printing.
const LEAST_SIDE: f32 = 9.0 * 3.0 * MILLIMETRE;
/// The room above a board for its caption, in the caption's size.
pub(super) const CAPTION_ROOM: f32 = 1.9;
/// The room under the top margin for the head, and above the bottom one for the page number, in their size.
pub(super) const HEAD_ROOM: f32 = 1.9;
const FOOT_ROOM: f32 = 1.0;
const CLEARANCE: f32 = 0.6;
/// Columns and rows of solutions, the densest first.
const SOLUTION_ARRANGEMENTS: [[usize; 2]; 5] = [[3, 4], [3, 3], [2, 3], [2, 2], [1, 2]];

#[derive(Clone, Debug)]
pub(crate) struct Geometry {
    margin: f32,
    gutter: f32,
    /// The area within the margins.
    pub(super) top: f32,
    pub(super) bottom: f32,
    pub(super) width: f32,
    /// The size of the head and the page number.
    pub(super) text_size: f32,
    pub puzzles: Arrangement,
    pub solutions: Arrangement,
}

impl Geometry {
    pub fn new(layout: &Layout) -> Result<Self, PrintError> {
        let [paper_width, paper_height] = layout.paper.size();
        let (margin, gutter) = (layout.chosen_margin().to_points(), layout.gutter.to_points());
        let (top, bottom, width) = (margin, paper_height - margin, paper_width - 2.0 * margin - gutter);
        let text_size = match (layout.large_print, layout.paper.is_small()) {
            (true, _) => 16.0,
            (false, true) => 8.5,
            (false, false) => 10.0,
        };
        let body_top = top + (HEAD_ROOM + CLEARANCE) * text_size;
        let body =
            Body { top: body_top, width, height: bottom - (FOOT_ROOM + CLEARANCE) * text_size - body_top };
        if body.width.min(body.height) < LEAST_SIDE {
            return Err(PrintError::NoRoom);
        }

        let shape = match layout.chosen_per_page() {
            PerPage::One => [1, 1],
            PerPage::Two => [1, 2],
            PerPage::Four => [2, 2],
            PerPage::Six => [2, 3],
        };
        let puzzles = Arrangement::new(body, shape, f32::INFINITY, layout.large_print);
        if puzzles.side < LEAST_SIDE {
            return Err(PrintError::NoRoom);
        }
        let solutions = arrange_solutions(body, puzzles.side, layout.large_print);
        Ok(Self { margin, gutter, top, bottom, width, text_size, puzzles, solutions })
    }

    /// The left edge of the page at `index`. The first page is a right-hand one, bound on its left.
    pub(super) fn left(&self, index: usize) -> f32 {
        if index.is_multiple_of(2) { self.margin + self.gutter } else { self.margin }
    }
}

/// As many solutions a page as stay legible, and always smaller than the puzzles.
fn arrange_solutions(body: Body, puzzle_side: f32, large_print: bool) -> Arrangement {
    let (legible_cell, share_of_puzzle) = if large_print { (20.5, 0.75) } else { (10.5, 0.65) };
    let wanted_side = f32::min(9.0 * legible_cell, share_of_puzzle * puzzle_side);
    let arrange = |shape| Arrangement::new(body, shape, 0.85 * puzzle_side, large_print);
    let mut arrangements = SOLUTION_ARRANGEMENTS.into_iter().map(arrange);
    arrangements.find(|arrangement| arrangement.side >= wanted_side).unwrap_or_else(|| arrange([1, 2]))
}

/// The area between the head and the page number.
#[derive(Clone, Copy)]
struct Body {
    top: f32,
    width: f32,
    height: f32,
}

/// Boards of one size in rows and columns.
#[derive(Clone, Debug)]
pub(crate) struct Arrangement {
    columns: usize,
    rows: usize,
    side: f32,
    caption_size: f32,
    /// The first board's corner: across from the left margin, and down from the top of the paper.
    first: [f32; 2],
    /// From one board's corner to the next one's.
    pitch: [f32; 2],
}

/// The place of one board, to the outside of its frame.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub x: f32,
    pub y: f32,
    pub side: f32,
    pub caption_size: f32,
}

impl Arrangement {
    fn new(body: Body, [columns, rows]: [usize; 2], greatest_side: f32, large_print: bool) -> Self {
        let (across, down) = (columns as f32, rows as f32);
        let share = (body.width / across).min(body.height / down);
        let caption_size =
            if large_print { (share / 13.0).min(18.0) } else { (5.5 + share / 45.0).min(14.0) };
        let caption = CAPTION_ROOM * caption_size;
        let (least_gap_across, least_gap_down) = (0.09 * share, 0.035 * share);

        let side_by_width = (body.width - (across - 1.0) * least_gap_across) / across;
        let side_by_height = (body.height - (down + 1.0) * least_gap_down) / down - caption;
        let side = side_by_width.min(side_by_height).min(greatest_side);

        // Boards reach both margins unless that would leave them far apart.
        let spare_width = body.width - across * side;
        let gap_across = (spare_width / (across - 1.0).max(1.0)).min(0.3 * side);
        let left = (spare_width - (across - 1.0) * gap_across) / 2.0;
        // A little more room below than above makes the boards look centred.
        let gap_down = (body.height - down * (side + caption)) / (down + 0.7);
        let top = body.top + 0.7 * gap_down + caption;
        Self {
            columns,
            rows,
            side,
            caption_size,
            first: [left, top],
            pitch: [side + gap_across, side + caption + gap_down],
        }
    }

    pub fn count(&self) -> usize {
        self.columns * self.rows
    }

    /// The places in reading order, on a page whose left margin ends at `left`.
    pub(super) fn slots(&self, left: f32) -> impl Iterator<Item = Slot> {
        (0..self.count()).map(move |index| Slot {
            x: left + self.first[0] + self.pitch[0] * (index % self.columns) as f32,
            y: self.first[1] + self.pitch[1] * (index / self.columns) as f32,
            side: self.side,
            caption_size: self.caption_size,
        })
    }
}
