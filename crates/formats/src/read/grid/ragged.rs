//! Sheets whose rows have lost their trailing empty fields, as some editors and exports leave them.

use super::entry::Gap;
use crate::read::row::{Row, Spacing};
use crate::read::token::{self, Content, EMPTY, Token};

/// Whether `rows` are of such a sheet. One short row among whole ones is damaged instead.
pub(super) fn is_ragged(rows: &[(Gap, Row)]) -> bool {
    let rows = || rows.iter().map(|(_, row)| row);
    let ends_in_cell = |row: &Row| {
        row.tokens.last().is_some_and(|last| !last.is_empty())
            && !row.has_bars
            && !row.is_selected
            && !matches!(row.spacing, Spacing::Positions(_))
    };
    let width = rows().filter(|row| row.spacing == Spacing::Fields).map(Row::width).max().unwrap_or_default();
    width >= 9
        && rows().all(ends_in_cell)
        && rows().filter(|row| row.width() < width).count() >= 2
        && token::usual_blank(rows().flat_map(|row| &row.tokens)) == Some(EMPTY)
}

/// `rows` at one width, with an empty row for each empty line before one of them.
pub(super) fn filled_out(rows: Vec<(Gap, Row)>) -> Vec<(Gap, Row)> {
    /// Wider than twenty grids with their gaps. The limit keeps memory from growing with width times height.
    const WIDEST: usize = 256;
    /// More empty rows than any even spacing has.
    const MOST_EMPTY: u8 = 12;
    let width = rows.iter().map(|(_, row)| row.width()).max().unwrap_or_default().min(WIDEST);
    let line_spacing = rows.iter().skip(1).map(|(gap, _)| gap.empty_lines).min().unwrap_or_default();
    let fill = |mut row: Row| {
        // A word of several digits is a title.
        if row.spacing != Spacing::Unbroken || row.width() == 1 {
            row.tokens.resize(width.max(row.width()), Token::of(Content::Blank(EMPTY), row.end));
            (row.spacing, row.is_of_sheet) = (Spacing::Fields, true);
        }
        row
    };
    let mut filled = Vec::new();
    for (mut gap, row) in rows {
        let lines = std::mem::take(&mut gap.empty_lines).saturating_sub(line_spacing);
        let empty = || (Gap::default(), fill(Row::new(Vec::new(), Spacing::Fields, row.start, row.start)));
        filled.extend((0..(lines / line_spacing.saturating_add(1)).min(MOST_EMPTY)).map(|_| empty()));
        filled.push((gap, fill(row)));
    }
    filled
}
