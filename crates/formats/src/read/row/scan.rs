//! Decides whether a line holds rows of a grid, is a rule, or is words.

use super::model::{Row, Spacing};
use super::{brackets, plain, split, words};
use crate::read::labels;
use crate::read::line::Line;
use crate::read::token::{Token, count_cells, is_cell, is_null};

/// What rules, frames and rows of blanks are made of.
const SIGNS: &str = " \t-=+|*.:'_~^,;&#\"/\\![]{}()<>";

/// What a line is, to the reader of grids.
#[derive(Debug)]
pub(in crate::read) enum Scanned {
    /// One row, or several that follow each other in a list.
    Rows(Vec<Row>),
    /// A frame, or the line between two bands.
    Rule,
    Words,
}

/// `is_inside` says that a grid has been begun and not finished. A doubtful line is then a row.
pub(in crate::read) fn scan(line: &Line<'_>, is_inside: bool) -> Scanned {
    match plain::row(line) {
        Some(row) => Scanned::Rows(vec![row]),
        None if plain::is_rule(line.text()) => Scanned::Rule,
        None => scan_any(line, is_inside),
    }
}

fn scan_any(line: &Line<'_>, is_inside: bool) -> Scanned {
    let whole = line.text();
    let first_word = whole.split_whitespace().next().unwrap_or_default();
    let is_rule = first_word.len() >= 11
        && first_word.contains("---")
        && first_word.chars().all(|it| SIGNS.contains(it));
    if is_rule && whole.contains(|sign: char| sign.is_alphabetic() && !is_cell(sign)) {
        return if is_inside { Scanned::Rule } else { Scanned::Words };
    }
    if is_rule && first_word.contains(['+', '*']) && whole.matches(char::is_numeric).count() <= 3 {
        return Scanned::Rule;
    }
    if is_rating(whole) {
        return Scanned::Words;
    }
    let unremarked = without_remark(whole);
    let (has_name, text) = without_label(unremarked);
    // LaTeX's braces hold no list.
    let is_latex = text.matches('&').count() >= text.matches(',').count().max(8);
    let mut rows = if is_latex { Vec::new() } else { brackets::rows(line, text, is_inside) };
    if rows.is_empty() {
        rows.extend(without_list(line, text, has_name || unremarked.len() < whole.len(), is_inside));
        rows.iter_mut().for_each(|row| row.follows_words |= has_name);
    }
    let signs = whole.trim().bytes().take_while(|&sign| SIGNS.contains(char::from(sign))).count();
    let has_only_signs = signs == whole.trim().len();
    // In a sheet, `Level:` and one number are a remark.
    let is_named_value = |row: &Row| {
        has_name
            && row.spacing == Spacing::Fields
            && row.shown().count() == 1
            && text.starts_with([',', ';', '\t'])
    };
    rows.retain(|row| !is_named_value(row) || whole.trim_start().to_ascii_lowercase().starts_with("row"));
    rows.retain(|row| !has_only_signs || is_row_of_blanks(row, whole));
    let is_rule_with_remark = is_inside && signs >= 11 && whole.contains(['-', '=']);
    match rows.is_empty() {
        false => Scanned::Rows(rows),
        true if has_only_signs || is_rule_with_remark => Scanned::Rule,
        true => Scanned::Words,
    }
}

/// Whether `row`, whose line `text` has only signs, could be a row and not only a rule.
fn is_row_of_blanks(row: &Row, text: &str) -> bool {
    let signs = || row.shown().map(Token::blank);
    // Such as the rule under the header of a Markdown table.
    let has_uneven_dashes = row.odd_word.is_some() && text.contains("-------");
    let has_crossings = text.contains('-') && text.contains(['+', '=']) || has_uneven_dashes;
    let is_dots = !text.contains(['=', '~']) && signs().filter(|&sign| sign == Some('.')).count() > 3;
    let has_one_sign = signs().all(|sign| sign.is_some() && Some(sign) == signs().next());
    !has_crossings
        && (is_dots && signs().filter(|&sign| sign != Some('.')).count() <= 1
            || row.width() >= 9 && has_one_sign)
}

/// `text` up to the sign that starts a comment in some language, or up to the words in brackets or after a frame
/// that end it.
fn without_remark(text: &str) -> &str {
    if let Some((framed, after)) = text.rsplit_once("| ")
        && framed.trim_start().starts_with('|')
        && !after.contains('|')
        && count_cells(framed) >= 9
        && framed.matches('|').count() == 3
        && after.split_whitespace().any(|word| word.len() > 1 && word.contains(char::is_alphabetic))
        && count_cells(after) < 9
    {
        return &text[..=framed.len()];
    }
    // MATLAB continues a line with three dots.
    if let Some(row) =
        text.trim_end().strip_suffix(" ...").filter(|row| row.ends_with([';', ',']) && !row.contains('.'))
    {
        return row;
    }
    let starts_remark = |offset: &usize| {
        let (before, rest) = text.split_at(*offset);
        // Forums mark a cell as `#367`.
        let is_hash =
            rest.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()));
        let is_aside = || {
            let inside =
                rest.trim_end().strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
            inside.is_some_and(|inside| {
                !inside.contains([',', '(', '['])
                    && (inside.split(' ').any(|word| word.len() > 1 && words::is_text(word))
                        || labels::is_number(inside)
                            && count_cells(before) == 9
                            && !before.contains(['(', '[']))
            })
        };
        let is_sign = is_hash
            || is_aside()
            || ["//", "/*", "% ", "<-", "-- "].iter().any(|sign| rest.starts_with(sign));
        let cells = || count_cells(before) + before.split_whitespace().filter(|word| is_null(word)).count();
        is_sign && before.ends_with(' ') && cells().max(before.matches([',', ';', '\t', '&']).count()) >= 7
    };
    // A row has few such signs before its remark, and the limit keeps the work on a long line linear.
    let mut signs =
        text.match_indices(['#', '/', '%', '<', '(', '[', '-']).map(|(offset, _)| offset).take(30);
    signs.find(starts_remark).map_or(text, |offset| text[..offset].trim_end_matches(' '))
}

/// `text` without a label such as `3:`, `Row 3:`, `board =`, R's `[39]` or YAML's dashes before one cell, and whether
/// that was a name.
fn without_label(text: &str) -> (bool, &str) {
    if let Some((index, rest)) = text.trim_start().strip_prefix('[').and_then(|rest| rest.split_once("] "))
        && labels::is_number(index)
        && !rest.contains(['[', '('])
        && count_cells(rest) != 8
    {
        return (false, rest);
    }
    let item = text.trim_start().strip_prefix("- ").map(|rest| rest.strip_prefix("- ").unwrap_or(rest));
    if let Some(cell) = item.filter(|item| matches!(item.trim_end().as_bytes(), [b'0'..=b'9'])) {
        return (false, cell);
    }
    let Some((label, rest)) = text.split_once([':', '=']) else { return (false, text) };
    let is_name = label.contains(|sign: char| sign.is_alphabetic() && !is_cell(sign));
    let is_label = !label.trim().is_empty()
        && !label.trim_start().contains([',', ';', '\t', '|'])
        && count_cells(label) <= if is_name { 6 } else { 2 }
        && text.matches([':', '=']).count() < 8;
    if is_label { (is_name, rest) } else { (false, text) }
}

/// The row of a line that has none in brackets. `has_words` says that a name or a remark has been taken off `text`.
fn without_list(line: &Line<'_>, text: &str, has_words: bool, is_inside: bool) -> Option<Row> {
    let row = split::whole(line, text);
    if row.spacing == Spacing::Fields {
        let is_of_sheet = line.is_physical() && !text.contains(['&', '|']);
        return of_sheet(Row { is_of_sheet, ..row }, text, is_inside);
    }
    let is_all_cells = row.cell_count() == row.width();
    if has_words || !is_all_cells || text.contains(char::is_alphabetic) {
        let beside = split::beside_words(line, text, is_inside).filter(|_| !is_date(text));
        if beside.is_some() || has_words && !is_inside {
            return beside;
        }
    }
    // What is left is all cells, or a row with a typing error, or text.
    let is_row = if words::has_prose(text) {
        row.width() >= 9 && words::split(text).len() >= 9 && is_row_with_word(&row, is_inside)
    } else {
        let letters = text.chars().filter(|&sign| sign.is_alphabetic() && !is_cell(sign)).count();
        let has_digit = text.contains(|sign: char| sign.is_ascii_digit());
        let is_mostly_cells = count_cells(text) > letters && (has_digit || letters == 0);
        let is_whole = row.cell_count() >= 9 && row.width() - row.cell_count() <= 2 || row.filler().is_some();
        let is_code = row.cell_count() < 7
            && (has_words || text.contains(['=', '(', ')', '[', ']', '{', '}', '<', '>']));
        (is_whole || is_mostly_cells && !is_code) && !is_date(text)
    };
    is_row.then_some(row)
}

/// A sheet's row, unless it is a title, a date or a row of sums.
fn of_sheet(row: Row, text: &str, is_inside: bool) -> Option<Row> {
    let words: Vec<&Token> = row.tokens.iter().filter(|token| token.is_bad()).collect();
    let cells = row.shown().count() - words.len();
    let is_row = match words[..] {
        [] => true,
        [first, ..] if labels::names_a_sum(first.spelling()) || is_date(text) && cells == 0 => false,
        // A note to the right of an empty row.
        _ if cells == 0
            && is_inside
            && row.width() > 9
            && !row.tokens[1..9].iter().any(Token::is_bad)
            && !row.tokens[9..].iter().all(Token::is_empty) =>
        {
            true
        }
        // The label of an empty row, or the number of a grid.
        [only] if cells == 0 => {
            let label = only.spelling().to_ascii_lowercase();
            label.len() == 1 || label.starts_with("row") || label.bytes().all(|byte| byte.is_ascii_digit())
        }
        _ if !words::has_prose(text) => row.has_digit() || cells > words.len(),
        _ => cells > 0 && row.cell_count() >= 9 || row.width() >= 9 && is_row_with_word(&row, is_inside),
    };
    let starts_with_word = row.shown().next().is_some_and(|first| words::has_prose(first.spelling()));
    let follows_words = cells <= 2 && starts_with_word;
    is_row.then_some(Row { follows_words, ..row })
}

/// Whether a line with a word in the place of a cell is a row. Its error then says more than that a row is missing.
fn is_row_with_word(row: &Row, is_inside: bool) -> bool {
    let has_one_error = row.width() == 9 && row.cell_count() == 8 && row.shown().count() > 2;
    row.has_digit() && (has_one_error || is_inside && row.cell_count() * 2 > row.width())
}

/// Whether the only numbers of `text` are like `7.2/1.2/1.2`, which has the shape of three boxes.
fn is_rating(text: &str) -> bool {
    let numbers = || text.trim_matches(|sign: char| !sign.is_ascii_digit()).split('/').map(str::trim);
    numbers().count() == 3 && numbers().all(|number| number.contains('.') && labels::is_number(number))
}

/// Whether `text` starts like `2024-01-31` or `31.01.2024`.
fn is_date(text: &str) -> bool {
    let separators = [' ', ',', ';', '\t', '"', 'T'];
    let date = text.trim_start_matches(separators).split(separators).next().unwrap_or_default();
    let is_split_by = |sign: char| {
        let lengths = date.split(sign).map(|part| part.parse::<u16>().map_or(0, |_| part.len()));
        match lengths.take(4).collect::<Vec<_>>()[..] {
            [4, 2, 2] | [2, 2, 4] => true,
            [1 | 2, 1 | 2, 4] => sign == '/',
            _ => false,
        }
    };
    date.len() >= 8 && ['-', '.', '/'].into_iter().any(is_split_by)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Place;

    #[test]
    fn the_short_cut_gives_what_the_general_way_does() {
        let rows =
            ["7.19...2.", "701900020", ".........", "000000000", "123456789", "1.0000000", "5........"];
        let shapes = [
            "#########",
            " |###|###|###| ",
            "### ### ###",
            "| # # # | # # # | # # # |",
            "#  # # # # # # # #",
        ];
        let draw = |row: &str, shape: &str| {
            let mut cells = row.chars();
            shape
                .chars()
                .map(|sign| if sign == '#' { cells.next().unwrap() } else { sign })
                .collect::<String>()
        };
        let rules =
            ["+-------+-------+-------+", "|---+---+---|", "- - - + - - - + - - -"].map(str::to_owned);
        for text in rows.iter().flat_map(|row| shapes.map(|shape| draw(row, shape))).chain(rules) {
            let line = Line::new(Place::new(1, 1), &text);
            assert!(plain::row(&line).is_some() || plain::is_rule(&text), "{text}");
            for is_inside in [false, true] {
                assert_eq!(
                    format!("{:?}", scan(&line, is_inside)),
                    format!("{:?}", scan_any(&line, is_inside))
                );
            }
        }
    }
}
