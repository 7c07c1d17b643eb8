//! One line of input, with look-alike characters turned into ASCII and markup removed.

use std::borrow::Cow;

use super::markup;
use crate::{Cause, Place, ReadError};

/// One line. Readers look at its [`text`](Self::text), and ask it for the place of any slice of that.
#[derive(Debug)]
pub(super) struct Line<'a> {
    start: Place,
    columns: Columns,
    typed: &'a str,
    text: Cow<'a, str>,
    /// For each byte of `text`, its offset in `typed` and its column from 0. Empty if the two are the same ASCII.
    origins: Vec<(u32, u32)>,
    /// The tags of each field between tabs, if the line was made from an HTML table.
    field_tags: &'a str,
}

/// A line that is kept for later.
#[derive(Debug)]
pub(super) struct OwnedLine {
    pub start: Place,
    pub columns: Columns,
    pub typed: String,
    pub field_tags: String,
}

impl OwnedLine {
    pub fn as_line(&self) -> Line<'_> {
        Line { field_tags: &self.field_tags, ..Line::with_columns(self.start, &self.typed, self.columns) }
    }
}

/// What the column of a place counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Columns {
    Characters,
    /// The cells of a table's row, which the line has between tabs.
    Fields,
    /// Nothing: every place in the line is its start.
    None,
}

impl<'a> Line<'a> {
    pub fn new(start: Place, typed: &'a str) -> Self {
        Self::with_columns(start, typed, Columns::Characters)
    }

    pub fn with_columns(start: Place, typed: &'a str, columns: Columns) -> Self {
        let is_plain = |byte: u8| {
            matches!(byte, b' '..=b'~' | b'\t') && !matches!(byte, b'[' | b'<' | b'>' | b'&' | b'\\')
        };
        if columns == Columns::Characters && typed.bytes().all(is_plain) {
            return Self { start, columns, typed, text: typed.into(), origins: Vec::new(), field_tags: "" };
        }
        let (mut text, mut origins, mut column) = (String::new(), Vec::new(), 0);
        let mut hidden_until = markup::quoting_length(typed);
        for (offset, character) in typed.char_indices() {
            if offset >= hidden_until {
                match markup::at_start_of(&typed[offset..]) {
                    Some((length, replacement)) => {
                        hidden_until = offset + length;
                        text.push_str(replacement);
                    }
                    None if character == '…' => text.push_str("..."),
                    None => text.push(ascii(character)),
                }
            }
            origins.resize(text.len(), (offset as u32, column));
            column +=
                u32::from(columns == Columns::Characters || columns == Columns::Fields && character == '\t');
        }
        origins.push((typed.len() as u32, column));
        Self { start, columns, typed, text: text.into(), origins, field_tags: "" }
    }

    pub fn to_owned(&self) -> OwnedLine {
        OwnedLine {
            start: self.start,
            columns: self.columns,
            typed: self.typed.to_owned(),
            field_tags: self.field_tags.to_owned(),
        }
    }

    /// A field of this line as a line of its own. It starts at `start`.
    pub fn field<'f>(&self, start: Place, text: &'f str) -> Line<'f> {
        Line::with_columns(start, text, if self.is_physical() { Columns::Characters } else { Columns::None })
    }

    /// Where field number `index` starts, which has `characters` before it as the line was typed.
    pub fn place_of_field(&self, index: usize, characters: usize) -> Place {
        self.place_at(match self.columns {
            Columns::Characters => characters,
            Columns::Fields => index,
            Columns::None => 0,
        })
    }

    /// The place of the byte at `offset` in the line as it was typed.
    pub fn place_of_typed(&self, offset: usize) -> Place {
        let before = self.typed.get(..offset).unwrap_or_default();
        self.place_of_field(before.matches('\t').count(), before.chars().count())
    }

    pub fn start(&self) -> Place {
        self.start
    }

    /// Whether this is a line of a text, and not made from the cells of a page or a workbook.
    pub fn is_physical(&self) -> bool {
        self.columns == Columns::Characters
    }

    /// The whole line as it was typed.
    pub fn as_typed(&self) -> &'a str {
        self.typed
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The start tags that are not part of the text, each with its place.
    pub fn tags(&self) -> Vec<(Place, &'a str)> {
        let (mut tags, mut column) = (Vec::new(), 0);
        let source = if self.is_physical() { self.typed } else { self.field_tags };
        for (offset, character) in source.char_indices() {
            let rest = &source[offset..];
            if character == '<' && !rest.starts_with("</") {
                let length = if self.is_physical() {
                    markup::at_start_of(rest).map(|it| it.0)
                } else {
                    rest.find('>')
                };
                tags.extend(length.map(|length| (self.place_at(column), &rest[..length])));
            }
            column += usize::from(self.is_physical() || character == '\t');
        }
        tags
    }

    /// Where `part`, a slice of the text, starts.
    pub fn place(&self, part: &str) -> Place {
        self.place_at(self.origin(self.offset(part)).1)
    }

    /// The place just past `part`.
    pub fn place_after(&self, part: &str) -> Place {
        self.place(&part[part.len()..])
    }

    pub fn error(&self, part: &str, cause: Cause) -> ReadError {
        ReadError::new(self.place(part), cause)
    }

    /// `part` as it was typed.
    pub fn typed(&self, part: &str) -> &'a str {
        let start = self.offset(part);
        self.typed.get(self.origin(start).0..self.origin(start + part.len()).0).unwrap_or_default()
    }

    /// The text before `part`, and the text after it.
    pub fn around(&self, part: &str) -> (&str, &str) {
        let (before, rest) = self.text.split_at_checked(self.offset(part)).unwrap_or_default();
        (before, rest.get(part.len()..).unwrap_or_default())
    }

    fn place_at(&self, column: usize) -> Place {
        Place::new(self.start.line(), self.start.column() + column)
    }

    fn offset(&self, part: &str) -> usize {
        offset_in(&self.text, part)
    }

    fn origin(&self, offset: usize) -> (usize, usize) {
        self.origins
            .get(offset)
            .map_or((offset, offset), |&(offset, column)| (offset as usize, column as usize))
    }
}

/// Where `part`, a slice of `whole`, starts in it.
pub(super) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(whole.as_ptr().addr()).min(whole.len())
}

/// The ASCII character that `character` looks like or stands for, else `character`.
fn ascii(character: char) -> char {
    /// The zeros of the Arabic-Indic, Persian, Devanagari, Bengali and Thai digits.
    const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
    match character {
        '\t' | ' '..='~' => character,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        // Every other box-drawing character belongs to a horizontal rule.
        '\u{2500}'..='\u{257f}' => '=',
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '▢' | '◻' | '⬜' | '○' | '◯' | '。' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '،' | '、' => ',',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        _ if character.is_whitespace() => ' ',
        _ => (ZEROS.into_iter())
            .find_map(|zero| char::from_digit(u32::from(character).checked_sub(zero)?, 10))
            .unwrap_or(character),
    }
}
