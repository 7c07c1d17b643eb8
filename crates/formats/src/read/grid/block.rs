//! Which rows make a grid together.
//!
//! Rows are gathered until something else comes, and only then divided. So a grid that lacks a row never borrows one
//! from the next, and a row too many is seen.

use super::row::Row;
use super::square;
use crate::read::cells::{self, Content};
use crate::{Cause, Layout, ReadError, Record};

/// Rows are divided once there are this many, to keep memory constant.
const MOST_ROWS: usize = 9 * 512;

/// What stands between two rows. Grids part at the widest gaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Gap {
    remarks: u8,
    empty_lines: u8,
    rules: u8,
}

impl Gap {
    pub const REMARK: Self = Self { remarks: 1, empty_lines: 0, rules: 0 };
    pub const EMPTY_LINE: Self = Self { remarks: 0, empty_lines: 1, rules: 0 };
    pub const RULE: Self = Self { remarks: 0, empty_lines: 0, rules: 1 };

    fn and(self, other: Self) -> Self {
        Self {
            remarks: self.remarks.saturating_add(other.remarks),
            empty_lines: self.empty_lines.saturating_add(other.empty_lines),
            rules: self.rules.saturating_add(other.rules),
        }
    }
}

/// A row, and the gap above it.
type Placed<'a> = (Gap, &'a Row);

/// Neighbouring rows.
#[derive(Debug, Default)]
pub(crate) struct Block {
    rows: Vec<(Gap, Row)>,
    gap: Gap,
    /// How many rows are surely rows: no fillers, and no heading.
    sure: usize,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn sure_rows(&self) -> usize {
        self.sure
    }

    /// Whether a grid has been begun and not finished.
    pub fn is_inside(&self) -> bool {
        !self.sure.is_multiple_of(9) && !self.rows.len().is_multiple_of(9)
    }

    /// Whether the block is one grid for certain, now that an empty line has come.
    pub fn is_one_grid(&self) -> bool {
        let is_unbroken = || self.rows[1..].iter().all(|(gap, _)| gap.empty_lines == 0);
        self.gap.empty_lines > 0 && self.sure == 9 && self.rows.len() == 9 && is_unbroken()
    }

    /// Whether `row` had better start a new block.
    pub fn ends_before(&self, row: &Row) -> bool {
        let is_whole = self.sure > 0 && self.sure.is_multiple_of(9);
        let is_long = self.rows.len() >= MOST_ROWS && (is_whole || self.gap > Gap::RULE);
        is_whole && could_be_heading(row) || is_long || self.rows.len() >= 2 * MOST_ROWS
    }

    /// The row, if there is just one and it could be a title or the numbers of the columns.
    pub fn lone_heading(&self) -> Option<&Row> {
        let mut rows = self.rows.iter().map(|(_, row)| row).filter(|row| row.filler().is_none());
        rows.next().filter(|row| could_be_heading(row) && rows.next().is_none())
    }

    pub fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.and(gap);
    }

    pub fn push(&mut self, row: Row) {
        let is_heading = self.sure == 0 && could_be_heading(&row) && self.lone_heading().is_none();
        self.sure += usize::from(row.filler().is_none() && !is_heading);
        self.rows.push((std::mem::take(&mut self.gap), row));
    }

    /// The block's grids, and an error for each set of rows that is none.
    pub fn finish(self, layout: Option<Layout>) -> Vec<Result<Record, ReadError>> {
        let rows = self.without_false_rows();
        let mut sets = divide(&rows, layout);
        if let Some(first) = rows.iter().position(|(_, row)| row.filler().is_none())
            && could_be_heading(rows[first].1)
        {
            let below = divide(&rows[first + 1..], layout);
            let is_grid_below = matches!(below.first(), Some(Set::Rows(rows)) if rows.len() == 9);
            let is_row_of_grid = (self.sure + 1).is_multiple_of(9)
                && matches!(sets.first(), Some(Set::Rows(rows)) if rows.len() == 9 && square::record(rows, layout).is_ok());
            if is_grid_below && !is_row_of_grid {
                sets = below;
            }
        }
        sets.into_iter().flat_map(|set| set.read(layout)).collect()
    }

    /// A row of dashes or empty fields is only a row if the others spell their blanks like that too.
    fn without_false_rows(&self) -> Vec<Placed<'_>> {
        let rows = || {
            self.rows.iter().map(|(_, row)| row).filter(|row| row.filler().is_none() && !row.is_numbering())
        };

        let uses = |&sign: &char| {
            rows().flat_map(|row| &row.tokens).filter(|token| token.blank() == Some(sign)).count()
        };
        let usual = cells::BLANKS.into_iter().max_by_key(uses).filter(|sign| uses(sign) > 0);
        let (mut kept, mut dropped) = (Vec::new(), Gap::default());
        for (gap, row) in &self.rows {
            match row.filler() {
                Some(sign) if Some(sign) != usual => {
                    dropped =
                        dropped.and(*gap).and(if sign == cells::EMPTY { Gap::EMPTY_LINE } else { Gap::RULE });
                }
                _ => kept.push((std::mem::take(&mut dropped).and(*gap), row)),
            }
        }
        kept
    }
}

/// A line of fewer than nine cells may be a title, and one that counts up may number the columns.
fn could_be_heading(row: &Row) -> bool {
    let filled = || row.tokens.iter().filter(|token| !token.is_empty());
    let is_padded_title = filled().count() == 1
        && filled().all(|token| !matches!(token.content, Content::Given(_) | Content::Blank(_)));
    row.filler().is_none()
        && (row.cell_count() < 9 && row.width <= 9 || is_padded_title || row.is_numbering())
}

/// Rows that are meant as one grid.
enum Set<'a> {
    Rows(Vec<&'a Row>),
    /// Empty rows at both ends leave open where the grid lies.
    Ambiguous(&'a Row),
}

impl Set<'_> {
    fn of<'a>(rows: &[Placed<'a>]) -> Set<'a> {
        Set::Rows(rows.iter().map(|&(_, row)| row).collect())
    }

    fn read(self, layout: Option<Layout>) -> Vec<Result<Record, ReadError>> {
        let rows = match self {
            Self::Rows(rows) if rows.iter().all(|row| row.filler().is_some()) => return Vec::new(),
            Self::Rows(rows) if rows.len() == 9 => return vec![square::record(&rows, layout)],
            Self::Rows(rows) => rows,
            Self::Ambiguous(row) => {
                return vec![Err(ReadError::new(row.start, Cause::Ambiguous(Layout::Csv)))];
            }
        };
        let count = rows.len();
        let error = |place, cause| vec![Err(ReadError::new(place, cause))];
        if count >= 4 && rows.iter().filter(|row| row.width == count).count() * 2 > count {
            return error(rows[0].start, Cause::Size(count));
        }
        if rows.iter().any(|row| (9..=11).contains(&row.width)) && count > 1
            || count > 4 && count < 12 && rows[0].width < 16
        {
            return error(rows.get(9).map_or(rows[count - 1].end, |row| row.start), Cause::RowCount(count));
        }
        // No row of a grid among them: each was meant as a puzzle on one line.
        let short = |row: &&Row| {
            let error = cells::record(&row.tokens, row.end).err().filter(|_| row.width == row.tokens.len());
            Err(error.unwrap_or_else(|| ReadError::new(row.end, cells::miscount(row.width))))
        };
        rows.iter().map(short).collect()
    }
}

fn divide<'a>(rows: &[Placed<'a>], layout: Option<Layout>) -> Vec<Set<'a>> {
    let sure: Vec<Placed<'a>> = rows.iter().copied().filter(|(_, row)| row.filler().is_none()).collect();
    if sure.is_empty() {
        return Vec::new();
    }
    if sure.len() == 9 || rows.len() == 9 {
        return vec![Set::of(if sure.len() == 9 { &sure } else { rows })];
    }
    let widest = rows[1..].iter().map(|&(gap, _)| gap).max().unwrap_or_default();
    let parts: Vec<&[Placed<'a>]> = rows.chunk_by(|_, &(gap, _)| gap < widest).collect();
    if parts.len() == rows.len() {
        return if sure.len() < rows.len() { around_fillers(rows, &sure, layout) } else { evenly(rows) };
    }
    // Short parts that stand together are the bands of grids.
    let runs = parts.chunk_by(|above, below| above.len() < 9 && below.len() < 9);
    runs.flat_map(|run| if run[0].len() < 9 { join(run) } else { divide(run[0], layout) }).collect()
}

/// The grids of rows that nothing sets apart.
fn evenly<'a>(rows: &[Placed<'a>]) -> Vec<Set<'a>> {
    let width = rows[0].1.width;
    let is_other_size =
        matches!(width, 4 | 6 | 12 | 16 | 25) && rows.iter().all(|(_, row)| row.width == width);
    let side = if is_other_size && rows.len().is_multiple_of(width) { width } else { 9 };
    let is_lines = rows
        .iter()
        .all(|(_, row)| row.width > 15 && row.filler().is_none() && row.cell_count() == row.tokens.len());
    match rows.len() {
        _ if is_lines && side == 9 && !rows[0].1.tokens.iter().any(|token| token.is_empty()) => {
            rows.chunks(1).map(Set::of).collect()
        }
        count if count.is_multiple_of(side) => rows.chunks(side).map(Set::of).collect(),
        _ => vec![Set::of(rows)],
    }
}

/// The grids that parts of under nine rows make together.
fn join<'a>(parts: &[&[Placed<'a>]]) -> Vec<Set<'a>> {
    let rows = parts.concat();
    let is_bands = parts.iter().all(|part| part.len() <= 4);
    let is_regular =
        parts.iter().all(|part| part.len().is_multiple_of(3)) || parts.iter().all(|part| part.len() == 1);
    if rows.len() == 9 {
        vec![Set::of(&rows)]
    } else if is_regular && (is_bands || rows.len().is_multiple_of(9)) || is_bands && rows[0].1.width != 9 {
        evenly(&rows)
    } else if is_bands {
        let bands = if parts.len().is_multiple_of(3) { 3 } else { parts.len() };
        parts.chunks(bands).map(|bands| Set::of(&bands.concat())).collect()
    } else {
        parts.iter().map(|part| Set::of(part)).collect()
    }
}

/// The grids of a sheet, where an empty row may be a row of a grid or only room around one.
///
/// Sheets are regular, so every way of spacing grids and bands evenly is tried. The reading stands if just one fits.
fn around_fillers<'a>(rows: &[Placed<'a>], sure: &[Placed<'a>], layout: Option<Layout>) -> Vec<Set<'a>> {
    const MOST_ROOM: usize = 3;
    let is_filler = |index: usize| rows[index].1.filler().is_some();
    let first = (0..rows.len()).take_while(|&index| is_filler(index)).count();
    let last = (0..rows.len()).rfind(|&index| !is_filler(index)).unwrap_or(first);
    let mut fits: Vec<Vec<usize>> = Vec::new();
    for between_bands in 0..=1 {
        for top in first.saturating_sub(8)..=first {
            for between_grids in 0..=MOST_ROOM {
                let tops = (top..=last).step_by(9 + 2 * between_bands + between_grids);
                let picked: Vec<usize> =
                    tops.flat_map(|top| (0..9).map(move |row| top + row + row / 3 * between_bands)).collect();
                let holds_all = || picked.iter().filter(|&&index| !is_filler(index)).count() == sure.len();
                // A real puzzle leaves at most one row of a band empty.
                let is_dense = || {
                    picked.len() == 9
                        || picked
                            .chunks(3)
                            .all(|band| band.iter().filter(|&&index| is_filler(index)).count() < 2)
                };
                if picked.last() < Some(&rows.len()) && holds_all() && is_dense() && !fits.contains(&picked) {
                    fits.push(picked);
                }
            }
        }
    }
    let grids = |picked: &[usize]| {
        picked.chunks(9).map(|grid| Set::Rows(grid.iter().map(|&index| rows[index].1).collect())).collect()
    };
    let is_at_top = |picked: &[usize]| picked[0] == 0 && layout == Some(Layout::Csv);
    match &fits[..] {
        [] if sure.len().is_multiple_of(9) && sure.len() < 9 * 8 => evenly(sure),
        [] => vec![Set::of(&rows[first..=last])],
        [only] => grids(only),
        [highest, ..] if is_at_top(highest) => grids(highest),
        _ => vec![Set::Ambiguous(rows[0].1)],
    }
}
