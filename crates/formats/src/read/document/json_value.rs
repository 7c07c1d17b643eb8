//! A JSON value that knows its place, and the cells that it may stand for.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::Place;
use crate::read::cells::{Content, Token, count_cells};
use crate::read::grid::Row;
use crate::read::source::Cursor;
use crate::read::typed::{Line, offset_in};

/// Valid JSON, of which only as much is parsed as is asked for.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub text: &'a str,
    pub cursor: Cursor,
}

impl<'a> Value<'a> {
    pub fn is_string(self) -> bool {
        self.text.starts_with('"')
    }

    pub fn is_object(self) -> bool {
        self.text.starts_with('{')
    }

    pub fn is_list(self) -> bool {
        self.text.starts_with('[')
    }

    /// Where the content starts, past any quote.
    pub fn inside(self) -> Place {
        self.cursor.after(if self.is_string() { b"\"" } else { b"" }).place()
    }

    pub fn is_cell(self) -> bool {
        match self.text.as_bytes()[0] {
            b'[' => false,
            b'{' => self.text.len() < 400 && self.cell_of_object().is_some(),
            _ => self.text.len() <= 4,
        }
    }

    pub fn token(self) -> Token {
        match self.cell_of_object() {
            Some(content) => Token::of(content, self.place()),
            None => Token::new(self.scalar().trim(), self.place()),
        }
    }

    /// The cell of an object such as `{"value": 5, "given": true}`.
    fn cell_of_object(self) -> Option<Content> {
        let members = self.members();
        let member = |names: &[&str]| {
            members
                .iter()
                .find(|(key, _)| names.iter().any(|name| key.eq_ignore_ascii_case(name)))
                .map(|&(_, value)| value)
        };
        let value = member(&["value", "digit"]).filter(|value| value.text.len() <= 4)?;
        // Cells that name their own places may come in any order.
        if member(&["row", "x", "index"]).is_some() {
            return None;
        }
        let is_entry = member(&["given", "isGiven", "fixed", "isFixed", "readonly", "initial"])
            .is_some_and(|flag| flag.text == "false")
            || member(&["editable", "isEditable"]).is_some_and(|flag| flag.text == "true");
        match Token::new(&value.scalar(), value.place()).content {
            Content::Given(digit) if is_entry => Some(Content::Entry(digit)),
            content @ (Content::Given(_) | Content::Blank(_)) => Some(content),
            _ => None,
        }
    }

    /// The cells of a short list or string of them.
    pub fn row(self) -> Option<Vec<Token>> {
        const LONGEST: usize = 32;
        if self.is_string() {
            let text = self.scalar();
            let line = Line::new(self.inside(), &text);
            let is_row = text.len() <= LONGEST
                && count_cells(&text) >= 4
                && text.matches(char::is_alphabetic).count() < 3 + text.matches(['x', 'X']).count();
            return is_row.then(|| Row::new(&line, line.text()).tokens);
        }
        let items = self.items();
        let is_row = (1..=LONGEST).contains(&items.len())
            && items.iter().filter(|item| item.is_cell()).count() * 3 > items.len() * 2;
        is_row.then(|| items.into_iter().map(Self::token).collect())
    }

    pub fn is_number(self) -> bool {
        self.text.starts_with(|sign: char| sign.is_ascii_digit() || sign == '-')
            && self.text.len() < 20
            && !self.text.contains('+')
    }

    /// A string's content, or the text of anything else.
    pub fn scalar(self) -> String {
        let content = self.is_string().then(|| serde_json::from_str(self.text).ok());
        content.flatten().unwrap_or_else(|| self.text.to_owned())
    }

    pub fn items(self) -> Vec<Self> {
        let items = self.is_list().then(|| serde_json::from_str::<Vec<&RawValue>>(self.text).ok());
        items.flatten().into_iter().flatten().map(self.locator()).collect()
    }

    pub fn members(self) -> Vec<(String, Self)> {
        let members = self
            .text
            .starts_with('{')
            .then(|| serde_json::from_str::<BTreeMap<String, &RawValue>>(self.text).ok());
        let mut members: Vec<_> = members.flatten().into_iter().flatten().collect();
        members.sort_by_cached_key(|(_, value)| offset_in(self.text, value.get()));
        let mut locate = self.locator();
        members.into_iter().map(|(key, value)| (key, locate(value))).collect()
    }

    /// Gives the values inside this one their places. They must come in order.
    fn locator(self) -> impl FnMut(&'a RawValue) -> Self {
        let (mut cursor, mut passed) = (self.cursor, 0);
        move |value| {
            let offset = offset_in(self.text, value.get());
            (cursor, passed) = (cursor.after(&self.text.as_bytes()[passed..offset]), offset);
            Self { text: value.get(), cursor }
        }
    }

    pub fn place(self) -> Place {
        self.cursor.place()
    }

    pub fn end(self) -> Place {
        self.cursor.after(self.text.as_bytes()).place()
    }
}
