//! Records in.
//!
//! Four general readers share the work: [`line`] (a puzzle on one line), [`grid`] (nine rows), [`table`] (columns
//! under a header) and [`document`] (JSON and XML). [`text`] hands each line to one of the first three, and [`plain`]
//! is the short cut for the lines that big files are made of.

mod cells;
mod document;
mod encoding;
mod fields;
mod grid;
mod heading;
mod labels;
mod line;
mod plain;
mod section;
mod sequel;
mod source;
mod table;
mod text;
mod typed;

use std::collections::VecDeque;
use std::io::Read;

use crate::{Cause, Layout, ReadError, Record};
use document::{Document, Opening};
use source::Source;
use text::Text;

/// What has been read and not yet handed out.
type Found = VecDeque<Result<Record, ReadError>>;

/// What came of a reader's turn.
enum Step {
    Went,
    NeedsInput,
    Ended,
}

/// Reads the records of a text, or of the bytes of a file.
pub fn read<T: AsRef<[u8]> + ?Sized>(text: &T) -> Reader<&[u8]> {
    Reader::new(text.as_ref())
}

/// The records of an input, in order and in constant memory. It has a buffer of its own.
///
/// There is always at least one item: an input without a record gives [`Cause::NoPuzzle`]. After an error that
/// [is fatal](ReadError::is_fatal) there are no more.
#[derive(Debug)]
pub struct Reader<R> {
    source: Source<R>,
    state: State,
    layout: Option<Layout>,
    labels: bool,
    found: Found,
    has_given: bool,
}

#[derive(Debug)]
enum State {
    Opening(Opening),
    Text(Box<Text>),
    Document(Document),
    Ended,
}

impl<R: Read> Reader<R> {
    /// A reader that tells the input's encoding and layout from its content.
    pub fn new(input: R) -> Self {
        Self {
            source: Source::new(input),
            state: State::Opening(Opening::default()),
            layout: None,
            labels: true,
            found: Found::new(),
            has_given: false,
        }
    }

    /// Settles the layout of an input that could be read in two ways. Call it before reading.
    #[must_use]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Whether titles, ratings and levels are wanted, as they are by default. If not, they may be left out, and
    /// tables and lines with extras are read many times faster.
    #[must_use]
    pub fn labels(mut self, labels: bool) -> Self {
        self.labels = labels;
        self
    }

    /// Appends up to `most` records (at least one), and tells how many: 0 only at the end of the input.
    ///
    /// This is the fast way through a big file. Once it has a record it does not wait for more input, so what comes
    /// down a slow pipe is handed on promptly.
    ///
    /// # Errors
    /// The batch stops at an error. The records before it have been appended, and the next call goes on after it.
    pub fn read_batch(&mut self, records: &mut Vec<Record>, most: usize) -> Result<usize, ReadError> {
        let start = records.len();
        let full = start.saturating_add(most.max(1));
        while records.len() < full {
            if let Some(item) = self.found.pop_front() {
                self.has_given = true;
                records.push(item?);
                continue;
            }
            if let State::Text(text) = &mut self.state {
                text.read_plain(&mut self.source, self.labels, records, full);
            }
            if records.len() == full || !self.advance(records.len() == start) && self.found.is_empty() {
                break;
            }
        }
        Ok(records.len() - start)
    }

    /// Reads a little further. Tells whether it could.
    fn advance(&mut self, may_wait: bool) -> bool {
        let step = match self.step() {
            Ok(Step::NeedsInput) if !may_wait => return false,
            Ok(Step::NeedsInput) => self.source.fill().map(|_| Step::Went),
            step => step,
        };
        if let Ok(Step::Went) = step {
            return true;
        }
        if let State::Text(text) = &mut self.state {
            text.finish(&mut self.found);
        }
        self.state = State::Ended;
        match step {
            Err(error) => self.found.push_back(Err(error)),
            Ok(_) if self.has_given || !self.found.is_empty() => {}
            Ok(_) => self.found.push_back(Err(ReadError::fatal(None, Cause::NoPuzzle))),
        }
        false
    }

    fn step(&mut self) -> Result<Step, ReadError> {
        match &mut self.state {
            State::Opening(opening) => {
                let Some(document) = opening.recognise(&self.source, self.layout)? else {
                    return Ok(Step::NeedsInput);
                };
                self.state =
                    document.map_or_else(|| State::Text(Box::new(Text::new(self.layout))), State::Document);
                Ok(Step::Went)
            }
            State::Text(text) => {
                let has_ended = self.source.has_ended();
                Ok(match self.source.line()? {
                    Some((number, bytes)) => {
                        text.read(number, &encoding::text_of(bytes), &mut self.found);
                        Step::Went
                    }
                    None if has_ended => Step::Ended,
                    None => Step::NeedsInput,
                })
            }
            State::Document(document) => document.step(&mut self.source, &mut self.found),
            State::Ended => Ok(Step::Ended),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut records = Vec::with_capacity(1);
        self.read_batch(&mut records, 1).map(|_| records.pop()).transpose()
    }
}
