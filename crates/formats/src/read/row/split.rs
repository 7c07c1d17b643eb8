//! Splits one part of a line into cells, in the way that fits it.

use nonet_board::DigitSet;

use super::model::{Row, Spacing};
use super::{fields, positions, words};
use crate::read::line::Line;
use crate::read::one_line;
use crate::read::token::Token;

/// All of `text` as a row, with a bad token for anything that is no cell.
pub(in crate::read) fn whole(line: &Line<'_>, text: &str) -> Row {
    let mut row = match fields::split(line, text).filter(|_| positions::frames(text).len() < 2) {
        Some(tokens) => {
            let (start, end) = (line.place(text.trim_start()), line.place_after(text.trim_end()));
            let row = Row::new(tokens, Spacing::Fields, start, end);
            across_fields(line, text, &row).unwrap_or(row)
        }
        None => words::row(line, &words::split(text), text),
    };
    let has_no_blank = row.tokens.iter().all(|token| token.blank().is_none());
    if has_no_blank
        && (row.width() != 9 || row.cell_count() < 9 || positions::frames(text).len() > 1)
        && let Some(tokens) = positions::split(line, text)
    {
        row.spacing = Spacing::Positions(tokens.iter().filter(|token| !token.is_empty()).count());
        (row.tokens, row.odd_word) = (tokens, None);
    }
    Row { has_bars: text.contains('|'), ..row }
}

/// The row by its words, if its fields hold several cells each: a whole row, or the end of one and the start of the
/// next, or a cell and a remark.
fn across_fields(line: &Line<'_>, text: &str, by_fields: &Row) -> Option<Row> {
    // `#DIV/0!` would give a word and a zero.
    if by_fields.tokens.iter().any(|token| one_line::is_error_value(token.spelling())) {
        return None;
    }
    let is_one_cell =
        |token: &Token| token.is_simple() || !token.is_bad() && token.spelling().as_bytes().is_sorted();
    // One empty field may come from a separator at the start or the end of the line.
    let inner = by_fields.tokens.get(1..by_fields.width() - 1)?;
    let has_gap = inner.iter().any(Token::is_empty) && by_fields.shown().count() > 1;
    let is_sparse = by_fields.shown().count() * 4 < by_fields.width();
    if has_gap && (is_sparse || by_fields.shown().any(Token::is_simple)) || by_fields.shown().all(is_one_cell)
    {
        return None;
    }
    let is_better = |row: &Row| {
        row.width() >= 9
            && row.width() >= by_fields.shown().count()
            && row.tokens.iter().all(Token::is_simple)
    };
    let by_words = Some(words::row(line, &words::split(text), text)).filter(is_better);
    by_words.or_else(|| beside_words(line, text, false).filter(is_better))
}

/// The runs of nine cells or more among the words of `text`, as one row. `is_expected` admits a damaged first run.
pub(super) fn beside_words(line: &Line<'_>, text: &str, is_expected: bool) -> Option<Row> {
    let words = words::split(text);
    let mut runs = words.split(|word| words::is_text(word)).filter_map(|run| {
        let mut row = words::row(line, run, text);
        // A dash may lead to the remark.
        if row.width() % 9 == 1 && run.last() == Some(&"-") {
            row.tokens.pop();
        }
        let is_row = match run.len() {
            9.. => row.cell_count() >= 9,
            _ if is_expected && run.as_ptr() == words.as_ptr() => {
                row.cell_count() >= 7 && (row.width() <= 11 || row.width().is_multiple_of(9))
            }
            _ => row.width() >= 9 && is_possible(&row),
        };
        (is_row && (row.has_digit() || row.width().is_multiple_of(9))).then_some((run.first()?, row))
    });
    let (first_word, mut row) = runs.next()?;
    runs.for_each(|(_, next)| row.tokens.extend(next.tokens));
    let follows_words = words
        .iter()
        .take_while(|word| !std::ptr::eq(*word, first_word))
        .any(|it| it.matches(char::is_alphabetic).count() > 1);
    Some(Row { follows_words, has_bars: text.contains('|'), ..row })
}

/// Whether each nine cells could be a row of a puzzle: no digit twice, and one sign for blanks. Most dates, sizes
/// and IDs could not.
fn is_possible(row: &Row) -> bool {
    row.tokens.chunks(9).all(|cells| {
        let digits: DigitSet = cells.iter().filter_map(Token::given).collect();
        let blank = cells.iter().find(|cell| cell.blank().is_some()).map(|cell| cell.content);
        digits.len() + cells.iter().filter(|cell| Some(cell.content) == blank).count() == 9
    })
}
