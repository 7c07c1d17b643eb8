//! Rows in brackets, as the lists, arrays and tuples of any language have them.

use nonet_board::DigitSet;

use super::model::{Row, Spacing};
use super::split;
use super::words::{self, CLOSING, OPENING};
use crate::read::line::Line;
use crate::read::token::{Content, Token};

/// The rows of `text`, if it has brackets around them or beside them. `is_inside` says that rows have come before.
pub(super) fn rows(line: &Line<'_>, text: &str, is_inside: bool) -> Vec<Row> {
    let parts = parts(text);
    if parts.len() == 1 {
        return Vec::new();
    }
    let rows_of = |parts: &[&str]| parts.iter().filter_map(|part| row(line, part)).collect::<Vec<Row>>();
    let mut rows = of_boxes(line, &parts).unwrap_or_else(|| rows_of(&parts));
    // The words before a list may have numbers, such as the date and time of a log's line.
    if rows.len() > 1 && words::has_prose(parts[0]) && line.around(parts[0]).1.starts_with(OPENING) {
        rows.drain(..rows_of(&parts[..1]).len());
    }
    if let [only] = &mut rows[..] {
        // Such as `digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]`.
        let before = line.text().rsplit_once(OPENING).map_or("", |(before, _)| before);
        let is_whole_list = !only.opens_list && !only.closes_list && text.contains(CLOSING);
        only.follows_words =
            is_whole_list && words::has_prose(line.text()) && (before.contains('=') || only.width() < 9);
    }
    if rows.is_empty() && is_inside && line.around(parts[0]).1.starts_with(CLOSING) {
        // The last few cells of a list that was wrapped.
        let rest = split::whole(line, parts[0]);
        let are_cells =
            rest.width() == words::split(parts[0]).len() && rest.tokens.iter().all(Token::is_simple);
        rows.extend(Some(rest).filter(|rest| are_cells && rest.width() > 0));
    }
    rows
}

fn is_bracket(sign: char) -> bool {
    OPENING.contains(&sign) || CLOSING.contains(&sign)
}

/// The parts of `text` between its brackets. Brackets around one word only wrap a cell, and stay in their part.
fn parts(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut wrapped_until) = (Vec::new(), 0, 0);
    for (offset, bracket) in text.match_indices(is_bracket) {
        let rest = &text[offset + 1..];
        let closed_at = rest.find(is_bracket).filter(|&next| rest[next..].starts_with(CLOSING));
        match closed_at.filter(|_| bracket.starts_with(OPENING)) {
            _ if offset < wrapped_until => {}
            Some(end) if !rest[..end].trim().contains([' ', ',', ';', '\t']) => {
                wrapped_until = offset + end + 2
            }
            _ => {
                parts.push(&text[start..offset]);
                start = offset + 1;
            }
        }
    }
    parts.push(&text[start..]);
    parts
}

fn is_enclosed(line: &Line<'_>, part: &str) -> bool {
    let (before, after) = line.around(part);
    before.ends_with(OPENING) && after.starts_with(CLOSING)
}

/// The row of one part, if it has more cells than a size, an index or a remark would.
fn row(line: &Line<'_>, part: &str) -> Option<Row> {
    let mut row = split::whole(line, part);
    if row.cell_count() < row.width() && row.spacing != Spacing::Fields {
        row = split::beside_words(line, part, false).unwrap_or(row);
    }
    let is_cells = match (row.spacing, row.width()) {
        (Spacing::Unbroken, width) => width == 9 && row.cell_count() == 9,
        (_, 9..) => {
            row.tokens.iter().filter(|it| it.is_simple() || matches!(it.content, Content::Marks(_))).count()
                * 4
                >= row.width() * 3
                && (row.filler().is_none() || part.matches(',').count() < 10)
        }
        (_, width) => {
            let fewest = if is_enclosed(line, part) { 4 } else { 7 };
            width >= fewest
                && words::split(part).len() <= width
                && part.split([',', ' ']).count() >= width
                && row.cell_count() == width
        }
    };
    let (before, after) = line.around(part);
    let opens_list = before.strip_suffix(OPENING).is_some_and(|before| before.trim_end().ends_with(OPENING));
    let closes_list =
        after.strip_prefix(CLOSING).is_some_and(|after| after.trim_start().starts_with(CLOSING));
    is_cells.then_some(Row { opens_list, closes_list, ..row })
}

/// The rows of a line that has each box's three cells in brackets.
fn of_boxes(line: &Line<'_>, parts: &[&str]) -> Option<Vec<Row>> {
    let cells = |part: &&str| -> Option<Vec<Token>> {
        let words = if part.contains(',') {
            part.split(',').map(words::unwrapped).collect()
        } else {
            words::split(part)
        };
        (words.len() == 3).then(|| words.iter().map(|word| Token::new(word, line.place(word))).collect())
    };
    let boxes: Vec<Vec<Token>> =
        parts.iter().filter(|part| is_enclosed(line, part)).map(cells).collect::<Option<_>>()?;
    if boxes.is_empty() || !boxes.len().is_multiple_of(3) || !boxes.iter().flatten().all(Token::is_simple) {
        return None;
    }
    // A list of givens, each as its row, column and digit, has the same shape, but repeats digits all the time.
    let repeats = |boxes: &[Vec<Token>]| {
        let digits = || boxes.iter().flatten().filter_map(Token::given);
        digits().count() - digits().collect::<DigitSet>().len()
    };
    let are_triples = boxes.chunks(3).map(repeats).sum::<usize>() * 2 > boxes.len();
    let row = |boxes: &[Vec<Token>]| {
        Row::new(boxes.concat(), Spacing::Words, boxes[0][0].place, boxes[boxes.len() - 1][2].place)
    };
    Some(boxes.chunks(if are_triples { 1 } else { 3 }).map(row).collect())
}
