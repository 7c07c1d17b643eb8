//! Gives each cell its labels: the numbers and letters around it, which may say where it or its row lies.
//!
//! No language is known here. Whatever is no cell is a label, and [`stated_order`](crate::read::stated_order) looks
//! for those that number the rows or the cells of a whole grid.

use std::mem::take;

use super::model::Row;
use super::words::OPENING;
use crate::read::coordinate::{self, Coordinate};
use crate::read::line::Line;
use crate::read::order::Order;
use crate::read::token::{Content, Token};

/// The paths of the labels before and after a row. Those in a tag have their attribute's name.
pub(in crate::read) const BEFORE: &str = "";
pub(in crate::read) const AFTER: &str = ">";

/// A cell keeps this many labels, the nearest ones.
const MOST: usize = 16;
/// More labels than this after a row are a list, such as its solution.
const MOST_AFTER: usize = 4;
/// How many fields before a row may hold its number. The limit keeps the work on a wide sheet linear.
const MOST_FIELDS: usize = 64;
/// A longer word is no name of a row.
const LONGEST: usize = 16;

const HOUSES: &[&str] = &["r", "row", "col", "column", "box", "block"];
/// The words that may stand between a house and its number.
const NUMBERS: &[&str] = &["n", "no", "nr", "num", "number", "i", "id", "idx", "index", "name"];
const NUMERALS: &[&str] = &[
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "first", "second", "third",
    "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
];

/// Labels the cells of `rows`, which are those of `line`. `waiting` has the tags of the lines without cells above it.
pub(in crate::read) fn label_cells(line: &Line<'_>, rows: &mut [Row], waiting: &mut Vec<Coordinate>) {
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
        for index in 0..width {
            let cell = &rows[row].tokens[index];
            let place = cell.place;
            if width != 9 && cell.spelling().contains(char::is_alphabetic) {
                continue;
            }
            loop {
                let is_before_cell = words.skip_signs() && line.place(words.rest) < place;
                if let Some(head) = head.filter(|_| words.ends_item()) {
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
            labels = labels
                .pop()
                .filter(|last| last.names_lists() && last.name == words.name)
                .into_iter()
                .collect();
        }
        *waiting = labels;
    }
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
            let name = labels
                .last()
                .filter(|last| last.is_word() && last.path == BEFORE)
                .map(|word| word.name.clone())
                .unwrap_or_default();
            push(
                labels,
                Coordinate {
                    is_drawn: name.is_empty(),
                    name,
                    number: number as usize,
                    ..Coordinate::default()
                },
            );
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

/// Parts count from the cell outwards, since the first row may have more before it than the others.
fn push(labels: &mut Vec<Coordinate>, label: Coordinate) {
    if labels.len() == MOST {
        labels.remove(0);
    }
    labels.iter_mut().for_each(|it| it.part += usize::from(it.path == label.path));
    labels.push(Coordinate { part: 0, ..label });
}

/// Goes through the words and numbers of a text.
struct Words<'a> {
    rest: &'a str,
    /// The signs between the last word or number and `rest`.
    signs: &'a str,
    is_in_tag: bool,
    /// In a tag, the name of the current attribute or else of the element.
    path: String,
    /// The word that names the next number.
    name: String,
    is_drawn: bool,
}

impl<'a> Words<'a> {
    fn new(text: &'a str, is_in_tag: bool, is_drawn: bool) -> Self {
        let path = if is_in_tag { "<" } else { BEFORE }.to_owned();
        Self { rest: text, signs: "", is_in_tag, path, name: String::new(), is_drawn }
    }

    /// Tells whether anything is left.
    fn skip_signs(&mut self) -> bool {
        let length = self.rest.bytes().take_while(|byte| !byte.is_ascii_alphanumeric()).count();
        if length > 0 {
            (self.signs, self.rest) = self.rest.split_at(length);
        }
        !self.rest.is_empty()
    }

    /// Whether the last signs close an item of a list, so that the labels before them are not the next item's.
    fn ends_item(&self) -> bool {
        ["},", "),", "],", "/>"].iter().any(|end| self.signs.contains(end))
    }

    fn skip_cell(&mut self, cell: &Token) {
        if !cell.is_bad() && (cell.blank().is_none() || cell.content == Content::Blank('0')) {
            let is_digit = |sign: char| sign.is_ascii_digit();
            let rest = self.rest.split_once(is_digit).map_or("", |(_, rest)| rest);
            (self.signs, self.rest) =
                ("", if cell.is_simple() { rest } else { rest.trim_start_matches(is_digit) });
        }
        self.name.clear();
    }

    /// Takes one word or number, and adds it to `labels` if it is one. Tells whether there was any.
    fn read_next(&mut self, labels: &mut Vec<Coordinate>) -> bool {
        if !self.skip_signs() {
            return false;
        }
        // A capital starts a word in `setColumn` and `rowA`.
        let goes_on = |pair: &&[u8]| match pair[0] {
            b'0'..=b'9' => pair[1].is_ascii_digit(),
            b'a'..=b'z' => pair[1].is_ascii_lowercase(),
            _ => pair[1].is_ascii_alphabetic(),
        };
        let word;
        (word, self.rest) =
            self.rest.split_at(1 + self.rest.as_bytes().windows(2).take_while(goes_on).count());
        let signs = take(&mut self.signs);
        let numeral =
            || NUMERALS.iter().position(|it| it.eq_ignore_ascii_case(word)).map(|index| index % 9 + 1);
        match word.parse::<u32>().ok().map(|number| number as usize).or_else(numeral) {
            Some(number) => {
                // Such as `grid[:, 3]` and `m[,3]`.
                if ["[,", "[:,", "(:,"].iter().any(|index| signs.contains(index)) {
                    "col".clone_into(&mut self.name);
                }
                self.add(labels, number, false);
            }
            None if word.len() <= LONGEST => self.read_name(word, signs, labels),
            None => self.name.clear(),
        }
        true
    }

    fn read_name(&mut self, word: &'a str, signs: &str, labels: &mut Vec<Coordinate>) {
        if let &[letter @ (b'A'..=b'J' | b'a'..=b'j')] = word.as_bytes() {
            self.add(labels, usize::from(letter % 32), true);
        }
        let has_value = self.rest.starts_with('=');
        let name = coordinate::stem(word);
        if self.is_in_tag && word.len() > 1 && (has_value || signs == "<") {
            self.path.clone_from(&name);
        }
        if word.len() == 1 && !has_value && !self.rest.starts_with(char::is_numeric) {
            // In `c[3]` the letter is a variable.
            self.name.clear();
        } else if !NUMBERS.contains(&name.as_str()) || !self.names_house() {
            self.name = name;
            let opens_list = self
                .rest
                .trim_start_matches([' ', '=', ':', '"', '\''])
                .chars()
                .next()
                .is_none_or(|it| OPENING.contains(&it));
            if self.names_house() || Order::named(word) != Order::Rows && opens_list && !self.rest.is_empty()
            {
                self.add(labels, 0, true);
            }
        }
    }

    fn names_house(&self) -> bool {
        HOUSES.contains(&self.name.as_str())
    }

    fn add(&self, labels: &mut Vec<Coordinate>, number: usize, is_letter: bool) {
        // Pages number their kinds of border.
        if ["class", "style"].contains(&self.path.as_str()) && !self.names_house() {
            return;
        }
        // In a table only a row's name outweighs what is shown: `c34` may be short for "cell".
        let is_named =
            if self.is_in_tag { ["r", "row"].contains(&self.name.as_str()) } else { !self.name.is_empty() };
        let (path, name, is_drawn) = (self.path.clone(), self.name.clone(), self.is_drawn && !is_named);
        push(labels, Coordinate { path, part: 0, name, number, is_letter, is_drawn });
    }
}
