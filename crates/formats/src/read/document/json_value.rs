//! A JSON value that knows its place.

use serde_json::value::RawValue;

use crate::Place;
use crate::json_members::Members;
use crate::read::line::offset_in;
use crate::read::order::Order;
use crate::read::source::Cursor;

/// Valid JSON, of which only as much is parsed as is asked for.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub text: &'a str,
    pub cursor: Cursor,
    /// What its key calls the lists in it.
    pub order: Order,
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

    /// Whether this is `null`, or a string, list or object with nothing in it.
    pub fn is_empty(self) -> bool {
        let inside = self.text.strip_prefix(['"', '[', '{']).and_then(|it| it.strip_suffix(['"', ']', '}']));
        self.text == "null" || inside.is_some_and(|it| it.trim().is_empty())
    }

    /// Where the content starts, past any quote.
    pub fn inside(self) -> Place {
        self.cursor.after(if self.is_string() { b"\"" } else { b"" }).place()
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
        let Members(members) =
            self.is_object().then(|| serde_json::from_str(self.text).ok()).flatten().unwrap_or_default();
        let mut locate = self.locator();
        let member = |(key, value): (String, &'a RawValue)| {
            let order = Order::named(&key);
            (key, Self { order, ..locate(value) })
        };
        members.into_iter().map(member).collect()
    }

    /// Gives the values inside this one their places. They must come in order.
    fn locator(self) -> impl FnMut(&'a RawValue) -> Self {
        let (mut cursor, mut passed) = (self.cursor, 0);
        move |value| {
            let offset = offset_in(self.text, value.get());
            (cursor, passed) = (cursor.after(&self.text.as_bytes()[passed..offset]), offset);
            Self { text: value.get(), cursor, order: Order::Rows }
        }
    }

    pub fn place(self) -> Place {
        self.cursor.place()
    }

    pub fn end(self) -> Place {
        self.cursor.after(self.text.as_bytes()).place()
    }
}
