//! A line as it was typed or pasted, and its plain reading.

use std::borrow::Cow;

use crate::{Cause, Place, ReadError};

/// What web pages and forums wrap a grid in.
const TAGS: [&str; 12] = [
    "[code]", "[/code]", "[pre]", "[/pre]", "<pre>", "</pre>", "<code>", "</code>", "<br>", "<br/>",
    "<br />", "&nbsp;",
];

/// One line. Readers look at its [`text`](Self::text), and ask it for the place of any slice of that.
#[derive(Debug)]
pub(super) struct Line<'a> {
    start: Place,
    typed: &'a str,
    text: Cow<'a, str>,
    /// For each byte of `text`, its offset and its column in `typed`, from 0. Empty if the two are the same ASCII.
    origins: Vec<(u32, u32)>,
}

impl<'a> Line<'a> {
    /// Turns look-alikes into ASCII, and drops what does not show.
    pub fn new(start: Place, typed: &'a str) -> Self {
        let is_plain =
            |byte: u8| matches!(byte, b' '..=b'~' | b'\t') && !matches!(byte, b'[' | b'<' | b'>' | b'&');
        if typed.bytes().all(is_plain) {
            return Self { start, typed, text: typed.into(), origins: Vec::new() };
        }
        let (mut text, mut origins) = (String::new(), Vec::new());
        let mut hidden_until = quoting_length(typed);
        for (column, (offset, character)) in typed.char_indices().enumerate() {
            if offset >= hidden_until {
                hidden_until = offset + hidden_length(&typed[offset..]);
            }
            match character {
                _ if offset < hidden_until => {}
                '…' => text.push_str("..."),
                _ => text.push(plain(character)),
            }
            origins.resize(text.len(), (offset as u32, column as u32));
        }
        origins.push((typed.len() as u32, typed.chars().count() as u32));
        Self { start, typed, text: text.into(), origins }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where `part`, a slice of the text, starts.
    pub fn place(&self, part: &str) -> Place {
        Place::new(self.start.line(), self.start.column() + self.origin(self.offset(part)).1)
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

/// The length of the `> > ` that quotes a line in a mail or in Markdown.
fn quoting_length(line: &str) -> usize {
    let quoting = &line[..line.len() - line.trim_start_matches(['>', ' ']).len()];
    quoting.rfind('>').map_or(0, |last| last + 1 + usize::from(line[last + 1..].starts_with(' ')))
}

/// The length of the tag, colour code or invisible character that `text` starts with.
fn hidden_length(text: &str) -> usize {
    if let Some(code) = text.strip_prefix("\x1b[") {
        let after = code.trim_start_matches(|character| matches!(character, '0'..='9' | ';'));
        return if after.starts_with('m') { text.len() - after.len() + 1 } else { 0 };
    }
    match text.chars().next() {
        Some('[' | '<' | '&') => {
            let starts_with =
                |tag: &&str| text.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag));
            TAGS.into_iter().find(starts_with).map_or(0, str::len)
        }
        Some(invisible @ ('\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\x1a' | '\0')) => {
            invisible.len_utf8()
        }
        _ => 0,
    }
}

fn plain(character: char) -> char {
    match character {
        '\t' | ' '..='~' => character,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        // Every other piece of a box belongs to a rule.
        '\u{2500}'..='\u{257f}' => '=',
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '。' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}
