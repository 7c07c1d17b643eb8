//! A window on the input that knows its place.

use std::io::{self, Read};

use super::encoding::Decoder;
use crate::{Cause, Limit, Place, ReadError};

pub(super) const LINE_LIMIT: usize = 1 << 20;

#[derive(Debug)]
pub(super) struct Source<R> {
    input: Decoder<R>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    ended: bool,
    /// The place of `buffer[start]`.
    cursor: Cursor,
}

/// Counts lines and columns, with LF, CR LF or CR for a line end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    line: u64,
    column: usize,
    after_return: bool,
}

impl Cursor {
    pub fn place(self) -> Place {
        Place::new(self.line, self.column)
    }

    #[must_use]
    pub fn after(mut self, bytes: &[u8]) -> Self {
        for &byte in bytes {
            match byte {
                b'\n' if self.after_return => {}
                b'\n' | b'\r' => (self.line, self.column) = (self.line + 1, 1),
                0x80..0xc0 => {}
                _ => self.column += 1,
            }
            self.after_return = byte == b'\r';
        }
        self
    }
}

impl<R: Read> Source<R> {
    /// Small inputs get a small buffer. It doubles to this, which is a few thousand lines and still fits the cache.
    const USUAL_BYTES: usize = 1 << 18;

    pub fn new(input: R) -> Self {
        let cursor = Cursor { line: 1, column: 1, after_return: false };
        Self { input: Decoder::new(input), buffer: Vec::new(), start: 0, end: 0, ended: false, cursor }
    }

    /// The bytes that are at hand.
    #[inline]
    pub fn rest(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    /// Adds to the bytes at hand, with one read of the input. Tells whether there were more.
    pub fn fill(&mut self) -> Result<bool, ReadError> {
        if self.ended {
            return Ok(false);
        }
        let was_full = self.end == self.buffer.len();
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        if was_full && (self.buffer.len() < Self::USUAL_BYTES || self.end > self.buffer.len() / 2) {
            self.buffer.resize((self.buffer.len() * 2).max(4096), 0);
        }
        let count = loop {
            match self.input.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result.map_err(|error| ReadError::fatal(None, Cause::Io(error)))?,
            }
        };
        self.end += count;
        self.ended = count == 0;
        Ok(!self.ended)
    }

    pub fn consume(&mut self, count: usize) {
        self.cursor = self.cursor.after(&self.rest()[..count]);
        self.start += count;
    }

    /// Consumes `count` bytes that are known to be `lines` whole lines.
    #[inline]
    pub fn consume_lines(&mut self, count: usize, lines: u64) {
        if let Some(&last) = self.rest()[..count].last() {
            self.cursor = Cursor { line: self.cursor.line + lines, column: 1, after_return: last == b'\r' };
            self.start += count;
        }
    }

    /// Consumes the next line, and gives its number and its bytes without their end. `None` if no whole line is at hand.
    pub fn line(&mut self) -> Result<Option<(u64, &[u8])>, ReadError> {
        if self.cursor.after_return && self.rest().starts_with(b"\n") {
            self.consume(1);
        }
        let rest = self.rest();
        let stop = memchr::memchr2(b'\n', b'\r', rest);
        let length = stop.unwrap_or(rest.len());
        if let Some(offset) = binary_at(&rest[..length]) {
            return Err(ReadError::fatal(self.cursor.after(&rest[..offset]).place(), Cause::Binary));
        }
        if length > LINE_LIMIT {
            let place = self.cursor.after(&rest[..LINE_LIMIT]).place();
            return Err(ReadError::fatal(place, Cause::Limit(Limit::Line)));
        }

        if stop.is_none() && (!self.ended || rest.is_empty()) {
            return Ok(None);
        }
        let end = if rest[length..].starts_with(b"\r\n") { 2 } else { usize::from(stop.is_some()) };
        let (number, start) = (self.cursor.line, self.start);
        self.consume_lines(length + end, 1);
        Ok(Some((number, &self.buffer[start..start + length])))
    }
}

/// Where `line` has a zero byte, unless that only pads a field, as in some exports.
fn binary_at(line: &[u8]) -> Option<usize> {
    let pads =
        |offset: usize| offset > 0 && line.get(offset + 1).is_none_or(|next| b"\0\t ,;|\"".contains(next));
    memchr::memchr_iter(0, line).find(|&offset| !pads(offset))
}
