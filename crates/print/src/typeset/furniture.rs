//! What surrounds the boards: the head, the page number and the title page.

use super::fit::Room;
use super::geometry::HEAD_ROOM;
use crate::Booklet;
use crate::font::Weight;
use crate::page::{Anchor, BLACK, Page, Shape, Style, THINNEST_LINE};

/// The title and the name of the section, over a rule.
pub(super) fn head(page: &mut Page, booklet: &Booklet, index: usize, section: Option<&str>) {
    let geometry = &booklet.geometry;
    let (left, size) = (geometry.left(index), geometry.text_size);
    let rule = geometry.top + HEAD_ROOM * size;
    let baseline = rule - 0.55 * size;

    let bold = Style::new(Weight::Bold, size, Anchor::End);
    let width = geometry.width - section.map_or(0.0, |section| bold.width(section) + 1.5 * size);
    let room = Room { width, lines: 2, wrapped_size: 0.62 * size, least_size: 0.62 * size };
    let title = room.fit(booklet.layout.chosen_title(), Style::new(Weight::Regular, size, Anchor::Start));
    title.write_above(page, left, baseline);
    if let Some(section) = section {
        page.write(left + geometry.width, baseline, bold, section);
    }
    page.stroke(THINNEST_LINE, BLACK, [Shape::Across { x: left, y: rule, length: geometry.width }]);
}

pub(super) fn page_number(page: &mut Page, booklet: &Booklet, index: usize) {
    let geometry = &booklet.geometry;
    let (share, anchor) = match (booklet.layout.is_bound(), index % 2) {
        (false, _) => (0.5, Anchor::Middle),
        (true, 0) => (1.0, Anchor::End),
        (true, _) => (0.0, Anchor::Start),
    };
    let style = Style::new(Weight::Regular, geometry.text_size, anchor);
    page.write(
        geometry.left(index) + share * geometry.width,
        geometry.bottom,
        style,
        (index + 1).to_string(),
    );
}

/// The title above a rule, the subtitle under it, and a box of nine cells as an ornament.
pub(super) fn title_page(page: &mut Page, booklet: &Booklet) {
    let geometry = &booklet.geometry;
    let height = geometry.bottom - geometry.top;
    let middle = geometry.left(0) + geometry.width / 2.0;
    let rule = geometry.top + 0.38 * height;
    // Both texts keep within their part of the page at this size, on the most lines that they may take.
    let size = (geometry.width / 12.0).min(height / 17.0);

    let room =
        Room { width: 0.92 * geometry.width, lines: 5, wrapped_size: 0.9 * size, least_size: 0.35 * size };
    let title = room.fit(booklet.layout.chosen_title(), Style::new(Weight::Bold, size, Anchor::Middle));
    title.write_above(page, middle, rule - 0.8 * size);
    page.stroke(size / 30.0, BLACK, [Shape::Across { x: middle - 1.5 * size, y: rule, length: 3.0 * size }]);

    let subtitle = booklet.layout.subtitle.text().map_or_else(|| contents(booklet), str::to_owned);
    let subtitle_size = if booklet.layout.large_print { 0.6 * size } else { 0.42 * size };
    let room = Room { wrapped_size: subtitle_size, least_size: 0.28 * size, ..room };
    let subtitle = room.fit(&subtitle, Style::new(Weight::Regular, subtitle_size, Anchor::Middle));
    subtitle.write_below(page, middle, rule + 0.8 * size);

    let side = 2.1 * size;
    let (x, y) = (middle - side / 2.0, geometry.top + 0.78 * height);
    let lines =
        |at: f32| [Shape::Across { x, y: y + at, length: side }, Shape::Down { x: x + at, y, length: side }];
    page.stroke(size / 70.0, BLACK, [side / 3.0, 2.0 * side / 3.0].into_iter().flat_map(lines));
    page.stroke(size / 18.0, BLACK, [Shape::Square { x, y, side }]);
}

fn contents(booklet: &Booklet) -> String {
    match (booklet.entries.len(), booklet.solved.len() == booklet.entries.len()) {
        (1, true) => "1 puzzle with its solution".to_owned(),
        (1, false) => "1 puzzle".to_owned(),
        (count, true) => format!("{count} puzzles with solutions"),
        (count, false) => format!("{count} puzzles"),
    }
}
