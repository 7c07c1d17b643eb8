//! From nine rows to a record.

use nonet_board::House;

use super::row::{Row, counts_up};
use crate::read::cells::{self, Content, Token};
use crate::{Cause, Layout, ReadError, Record, Warning};

pub(super) fn record(rows: &[&Row], layout: Option<Layout>) -> Result<Record, ReadError> {
    let tokens = cells_of(rows, layout)?;
    let (start, end) = (rows[0].start, rows[8].end);
    let record = cells::record(&tokens, end)?;
    let givens = record.givens();
    if rows[0].is_numbering()
        && !givens.is_full()
        && givens.conflicting_cells().intersects(House::ROWS[0].cells())
    {
        // The first row only numbers the columns.
        return Err(ReadError::new(end, Cause::RowCount(8)));
    }
    let is_sdx = record.marks().is_some() && rows.iter().all(|row| !row.has_bars);
    Ok(if is_sdx { record.with_warning(start, Warning::LoneCandidates) } else { record })
}

/// The 81 cells of nine rows, without the labels and the empty columns around them.
pub(crate) fn cells_of(rows: &[&Row], layout: Option<Layout>) -> Result<Vec<Token>, ReadError> {
    let tokens = || rows.iter().flat_map(|row| &row.tokens);
    let has_signs = tokens().any(|token| token.blank().is_some() && !token.is_empty());
    let has_marks = tokens().any(|token| matches!(token.content, Content::Marks(_)));
    let mut spaced = rows.iter().filter_map(|row| Some((row.end, row.shown?)));
    if let Some((end, shown)) = spaced.next().filter(|_| has_signs || has_marks || spaced.next().is_none()) {
        return Err(ReadError::new(end, Cause::RowLength(shown)));
    }

    let mut kept: Vec<Vec<&Token>> = rows.iter().map(|row| row.tokens.iter().collect()).collect();
    if has_signs {
        // Where blanks have a sign, an empty field at the end of a long row is padding.
        for row in &mut kept {
            while row.len() > 9 && row.pop_if(|last| last.is_empty()).is_some() {}
        }
    }
    if kept[0].len() > 9 && kept.iter().all(|row| row.len() == kept[0].len()) {
        let Some(columns) = columns_of_cells(&kept, layout) else {
            return Err(ReadError::new(rows[0].start, Cause::Ambiguous(Layout::Csv)));
        };
        kept.iter_mut().for_each(|row| *row = columns.iter().map(|&column| row[column]).collect());
    }
    // Among rows that all have a label, the one to blame is the one that differs.
    let usual =
        kept.iter().map(Vec::len).find(|&width| kept.iter().filter(|row| row.len() == width).count() > 4);
    let margin = usual
        .filter(|&usual| usual > 9 && kept.iter().any(|row| row.len() != usual))
        .map_or(0, |usual| usual - 9);
    if let Some((row, cells)) = rows.iter().zip(&kept).find(|(_, cells)| cells.len() != 9 + margin) {
        let uncounted = row.width - row.tokens.len();
        let place = cells.get(9 + margin).map_or(row.end, |token| token.place);
        return Err(ReadError::new(
            place,
            Cause::RowLength((cells.len() + uncounted).saturating_sub(margin)),
        ));
    }
    Ok(kept.into_iter().flatten().cloned().collect())
}

/// Which columns of rows that are too wide hold the cells: nine, unless the rows are simply too long.
/// `None` if empty columns on both sides leave that open.
fn columns_of_cells(rows: &[Vec<&Token>], layout: Option<Layout>) -> Option<Vec<usize>> {
    let contents = |column: usize| rows.iter().map(move |row| row[column].content);
    let is_empty = |&column: &usize| rows.iter().all(|row| row[column].is_empty());
    // Such as `A`, `r1` and `1.`, which read as no cell or as a marked digit.
    let is_labels = |&column: &usize| {
        counts_up(contents(column)) || contents(column).all(|content| content == Content::Bad)
    };

    let mut columns: Vec<usize> = (0..rows[0].len()).collect();
    let first = columns.iter().position(|column| !is_empty(column));
    if let Some(first) = first.filter(|first| is_labels(first) && columns.len() - first > 9) {
        columns.drain(..=first);
    }
    let last = columns.iter().rposition(|column| !is_empty(column));
    if let Some(last) = last.filter(|&last| last >= 9 && is_labels(&columns[last])) {
        columns.truncate(last);
    }
    let before = columns.iter().take_while(|column| is_empty(column)).count();
    let after = columns[before..].iter().rev().take_while(|column| is_empty(column)).count();
    let core = &columns[before..columns.len() - after];
    Some(match core.len() {
        _ if columns.len() == 9 => columns,
        11 if is_empty(&core[3]) && is_empty(&core[7]) => [&core[..3], &core[4..7], &core[8..]].concat(),
        9.. => core.to_vec(),
        _ if before == 0 || layout == Some(Layout::Csv) && before + core.len() <= 9 => columns[..9].to_vec(),
        _ if after == 0 => columns[columns.len() - 9..].to_vec(),
        _ => return None,
    })
}
