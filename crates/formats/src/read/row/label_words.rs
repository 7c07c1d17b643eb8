//! Finds the numbers and letters in the text or tag beside a cell, each with the word that names it.

use std::mem::take;

use super::words::OPENING;
use crate::read::coordinate::{self, BEFORE, Coordinate};
use crate::read::order::Order;
use crate::read::token::{Content, Token};

/// A cell keeps this many labels, the nearest ones.
const MOST: usize = 16;
/// A longer word is no name of a row.
const LONGEST: usize = 16;

const HOUSES: &[&str] = &["r", "row", "col", "column", "box", "block"];
/// The words that may stand between a house and its number.
const NUMBERS: &[&str] = &["n", "no", "nr", "num", "number", "i", "id", "idx", "index", "name"];
const NUMERALS: &[&str] = &[
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "first", "second", "third",
    "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
];
/// From 2, since an I is read as a letter.
const ROMAN: &[&str] = &["II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

/// Parts count from the cell outwards, since the first row may have more before it than the others.
pub(super) fn push(labels: &mut Vec<Coordinate>, label: Coordinate) {
    if labels.len() == MOST {
        labels.remove(0);
    }
    labels.iter_mut().for_each(|it| it.part += usize::from(it.path == label.path));
    labels.push(Coordinate { part: 0, ..label });
}

fn number(word: &str) -> Option<usize> {
    let spelled = || NUMERALS.iter().position(|it| it.eq_ignore_ascii_case(word)).map(|index| index % 9 + 1);
    let roman = || ROMAN.iter().position(|&it| it == word).map(|index| index + 2);
    word.parse::<u32>().ok().map(|number| number as usize).or_else(spelled).or_else(roman)
}

/// Goes through the words and numbers of a text.
pub(super) struct Words<'a> {
    pub rest: &'a str,
    /// The signs between the last word or number and `rest`.
    signs: &'a str,
    /// Where those close an item of a list, so that the labels before them are not the next item's.
    pub item_end: Option<&'a str>,
    is_in_tag: bool,
    /// In a tag, the name of the current attribute or else of the element.
    path: String,
    /// The word that names the next number.
    pub name: String,
    is_drawn: bool,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str, is_in_tag: bool, is_drawn: bool) -> Self {
        let path = if is_in_tag { "<" } else { BEFORE }.to_owned();
        Self { rest: text, signs: "", item_end: None, is_in_tag, path, name: String::new(), is_drawn }
    }

    /// Tells whether anything is left.
    pub fn skip_signs(&mut self) -> bool {
        let length = self.rest.bytes().take_while(|byte| !byte.is_ascii_alphanumeric()).count();
        if length > 0 {
            (self.signs, self.rest) = self.rest.split_at(length);
            let ends_item = |pair: &[u8]| matches!(pair, [b'}' | b')' | b']', b','] | b"/>");
            self.item_end = self.signs.as_bytes().windows(2).position(ends_item).map(|at| &self.signs[at..]);
        }
        !self.rest.is_empty()
    }

    pub fn skip_cell(&mut self, cell: &Token) {
        if !cell.is_bad() && (cell.blank().is_none() || cell.content == Content::Blank('0')) {
            let is_digit = |sign: char| sign.is_ascii_digit();
            let rest = self.rest.split_once(is_digit).map_or("", |(_, rest)| rest);
            (self.signs, self.rest) =
                ("", if cell.is_simple() { rest } else { rest.trim_start_matches(is_digit) });
        }
        self.name.clear();
    }

    /// Takes one word or number, and adds it to `labels` if it is one. Tells whether there was any.
    pub fn read_next(&mut self, labels: &mut Vec<Coordinate>) -> bool {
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
        match number(word) {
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
            // Without a number, a word such as `box` or `columns = [` still says what nine cells are.
            let after = self.rest.trim_start_matches([' ', '=', ':', '"', '\'']);
            let opens_list = after.starts_with(OPENING) || after.is_empty() && self.rest.contains([':', '=']);
            if self.names_house() || opens_list && Order::named(word) != Order::Rows {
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
