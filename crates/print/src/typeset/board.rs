//! One board: its lines and digits.

use nonet_board::{Candidates, Cell, Digit, Grid};

use super::geometry::Slot;
use crate::Layout;
use crate::font::Weight;
use crate::page::{Anchor, BLACK, Page, Shape, Style};

/// Screens and office printers widen thin lines, so width alone would not set cells apart from boxes.
const CELL_LINE_GREY: f32 = 0.4;
/// The size of a pencil mark and the distance between two, in cells.
const MARK_SIZE: f32 = 0.25;
const MARK_PITCH: f32 = 0.28;
const MARK_GREY: f32 = 0.35;

pub(super) fn puzzle(page: &mut Page, slot: Slot, layout: &Layout, givens: &Grid) {
    let board = Board::draw(page, slot, layout);
    let style =
        if layout.large_print { board.style(Weight::Bold, 0.78) } else { board.style(Weight::Regular, 0.62) };
    for (cell, digit) in givens.digits() {
        write_centred(page, board.centre(cell), style, digit);
    }
    if layout.pencil_marks {
        board.write_marks(page, givens);
    }
}

pub(super) fn solution(page: &mut Page, slot: Slot, layout: &Layout, givens: &Grid, solution: &Grid) {
    let board = Board::draw(page, slot, layout);
    let size = if layout.large_print { 0.78 } else { 0.64 };
    for (cell, digit) in solution.digits() {
        let weight = if givens.get(cell).is_some() { Weight::Bold } else { Weight::Regular };
        write_centred(page, board.centre(cell), board.style(weight, size), digit);
    }
}

fn write_centred(page: &mut Page, [x, y]: [f32; 2], style: Style, digit: Digit) {
    page.write(x, y + style.height() / 2.0, style, digit.to_char());
}

/// The cells of a board, measured along the middles of its lines.
struct Board {
    x: f32,
    y: f32,
    cell: f32,
}

impl Board {
    fn draw(page: &mut Page, slot: Slot, layout: &Layout) -> Self {
        let emphasis = if layout.large_print { 1.35 } else { 1.0 };
        let heavy = emphasis * (0.55 + slot.side / 190.0);
        let light = heavy / 3.5;
        let (x, y, side) = (slot.x + heavy / 2.0, slot.y + heavy / 2.0, slot.side - heavy);
        let cell = side / 9.0;

        let lines = |after_cells: u8| {
            let offset = f32::from(after_cells) * cell;
            [Shape::Across { x, y: y + offset, length: side }, Shape::Down { x: x + offset, y, length: side }]
        };
        page.stroke(light, CELL_LINE_GREY, [1, 2, 4, 5, 7, 8].into_iter().flat_map(lines));
        page.stroke(heavy, BLACK, [3, 6].into_iter().flat_map(lines).chain([Shape::Square { x, y, side }]));
        Self { x, y, cell }
    }

    fn style(&self, weight: Weight, size_in_cells: f32) -> Style {
        Style::new(weight, size_in_cells * self.cell, Anchor::Middle)
    }

    fn centre(&self, cell: Cell) -> [f32; 2] {
        let along = |position: usize| (position as f32 + 0.5) * self.cell;
        [self.x + along(cell.column().position()), self.y + along(cell.row().position())]
    }

    fn write_marks(&self, page: &mut Page, givens: &Grid) {
        let style = Style { grey: MARK_GREY, ..self.style(Weight::Regular, MARK_SIZE) };
        let offset = |step: usize| (step as f32 - 1.0) * MARK_PITCH * self.cell;
        let candidates = Candidates::from_grid(givens);
        for cell in givens.blanks() {
            let [x, y] = self.centre(cell);
            for digit in candidates.at(cell) {
                write_centred(
                    page,
                    [x + offset(digit.index() % 3), y + offset(digit.index() / 3)],
                    style,
                    digit,
                );
            }
        }
    }
}
