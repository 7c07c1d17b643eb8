//! Gives each cell its labels: the numbers and letters around it, which may say where it or its row lies.
//!
//! No language is known here. Whatever is no cell is a label, and [`stated_order`](crate::read::stated_order) looks
//! for those that number the rows or the cells of a whole grid.

use std::mem::take;

use super::label_words::{Words, push};
use super::model::Row;
use super::words::OPENING;
use crate::read::coordinate::{AFTER, BEFORE, Coordinate};
use crate::read::line::Line;
use crate::read::token::{Content, Token};

/// More labels than this after a row are a list, such as its solution.
const MOST_AFTER: usize = 4;
/// How many fields before a row may hold its number. The limit keeps the work on a wide sheet linear.
const MOST_FIELDS: usize = 64;

/// Labels the cells of `rows`, which are those of `line`. `waiting` has the tags of the lines without cells above it.
pub(in crate::read) fn label_cells(line: &Line<'_>, rows: &mut [Row], waiting: &mut Vec<Coordinate>) {
    if waiting.is_empty() && has_only_cells(line, rows) {
        return;
    }
    let mut tags = line.tags().into_iter().peekable();
    let mut add_tags = |labels: &mut Vec<Coordinate>, cell: Option<&Token>| {
        while let Some((_, tag)) = tags.next_if(|(place, _)| cell.is_none_or(|it| *place <= it.place)) {
            let mut words = Words::new(tag, true, !line.is_physical());
            while words.read_next(labels) {}
        }
    };
    let text = line.text();
    let has_keys = text.contains(['=', '\''])
        || text.contains(['[', '{', '(']) && text.contains([':', ','])
        || text.contains("\":");
    // LaTeX's `\setrow{9}` is the top row.
    let is_latex = line.as_typed().trim_start().starts_with('\\');
    let mut words = Words::new(text, false, !has_keys || is_latex);
    let mut labels = take(waiting);
    // The row and the index of the cell that gets what follows the last one.
    let mut head = None;
    for row in 0..rows.len() {
        let width = rows[row].width();
        // A label after the cells of a sheet's row is not that of the empty fields after it.
        let used = rows[row].tokens.iter().rposition(|token| !token.is_empty()).map_or(0, |last| last + 1);
        for index in 0..used.max(10).min(width) {
            let cell = &rows[row].tokens[index];
            let place = cell.place;
            if width != 9 && cell.spelling().contains(char::is_alphabetic) {
                continue;
            }
            loop {
                let is_before_cell = words.skip_signs() && line.place(words.rest) < place;
                if let Some(head) = head
                    && words.item_end.take_if(|end| line.place(end) < place).is_some()
                {
                    add_after(rows, head, take(&mut labels));
                }
                if !is_before_cell {
                    break;
                }
                words.read_next(&mut labels);
            }
            let cell = &mut rows[row].tokens[index];
            add_tags(&mut labels, Some(cell));
            cell.labels = take(&mut labels);
            words.skip_cell(cell);
            head = Some((row, if width.is_multiple_of(81) { index / 9 * 9 } else { 0 }));
        }
    }
    if let Some(head) = head {
        while words.read_next(&mut labels) {}
        add_after(rows, head, labels);
    } else {
        add_tags(&mut labels, None);
        if !text.trim().is_empty() {
            // Of a line of words, only a name such as `columns = [` is about the cells under it. A sentence is not.
            let is_name = text.contains(OPENING) || !text.trim().contains(' ');
            while is_name && words.read_next(&mut labels) {}
            let name = labels.pop().filter(|last| last.names_lists() && last.name == words.name);
            labels = name.into_iter().collect();
        }
        *waiting = labels;
    }
}

/// Whether `line` has no tag, and each of its letters and digits is a cell, as in most lines.
fn has_only_cells(line: &Line<'_>, rows: &[Row]) -> bool {
    let is_digit = |cell: &&Token| matches!(cell.content, Content::Given(_) | Content::Blank('0'));
    let digits: usize = rows.iter().map(|row| row.tokens.iter().filter(is_digit).count()).sum();
    line.is_physical()
        && !line.as_typed().contains('<')
        && line.text().bytes().filter(u8::is_ascii_alphanumeric).count() == digits
}

/// Adds the labels in `text`, which is a key and its value.
pub(in crate::read) fn add_labels(labels: &mut Vec<Coordinate>, text: &str) {
    let mut words = Words::new(text, false, false);
    while words.read_next(labels) {}
}

/// Adds the labels of a row whose `first` cell comes after the fields `before`, which may hold its number.
pub(in crate::read) fn add_labels_of_fields(labels: &mut Vec<Coordinate>, before: &[Token], first: &Token) {
    for field in before.iter().take(MOST_FIELDS) {
        field.labels.iter().for_each(|label| push(labels, label.clone()));
        if let Some(number) = field.number().filter(|_| !field.spelling().contains(char::is_alphabetic)) {
            // As in `Row 4 7 . 1`.
            let word = labels.last().filter(|last| last.is_word() && last.path == BEFORE);
            let (name, number) = (word.map(|word| word.name.clone()).unwrap_or_default(), number as usize);
            push(labels, Coordinate { is_drawn: name.is_empty(), name, number, ..Coordinate::default() });
        }
    }
    first.labels.iter().for_each(|label| push(labels, label.clone()));
}

fn add_after(rows: &mut [Row], (row, index): (usize, usize), labels: Vec<Coordinate>) {
    if labels.len() <= MOST_AFTER {
        for label in labels.into_iter().rev() {
            push(&mut rows[row].tokens[index].labels, Coordinate { path: AFTER.to_owned(), ..label });
        }
    }
}
