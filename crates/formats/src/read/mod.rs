//! Records in.
//!
//! A [`document`] (JSON, XML or a workbook) has a reader of its own. All
//! else is [`text`], whose lines are puzzles ([`one_line`]), rows of grids ([`row`], [`grid`]) or rows of a [`table`].
//! The lines that big files are made of take the [`fast_path`]. Every reader makes a [`token`] for each cell, and
//! [`cells`] makes the record.

#[cfg(all(feature = "csv", feature = "json"))]
mod answers;
mod cell_names;
mod cells;
mod coordinate;
mod document;
mod encoding;
mod fast_path;
mod flags;
mod grid;
mod labels;
mod line;
mod listed;
mod markup;
mod one_line;
mod order;
mod results;
mod row;
mod source;
mod stated_order;
mod table;
mod text;
mod token;
mod variant;

use std::io::Read;

use crate::{Cause, Layout, Place, ReadError, Record, Warning};
#[cfg(all(feature = "csv", feature = "json"))]
pub use answers::AnswerReader;
use document::{Detector, Document};
use results::{Results, Step};
use source::Source;
use text::Text;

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
    solutions: bool,
    variants: bool,
    results: Results,
    has_given: bool,
    last_warning: Option<(Place, Warning)>,
}

#[derive(Debug)]
enum State {
    Start(Detector),
    Text(Box<Text>),
    Document(Document),
    Ended,
}

impl<R: Read> Reader<R> {
    /// A reader that tells the input's encoding and layout from its content.
    pub fn new(input: R) -> Self {
        Self {
            source: Source::new(input),
            state: State::Start(Detector::default()),
            layout: None,
            labels: true,
            solutions: false,
            variants: false,
            results: Results::new(),
            has_given: false,
            last_warning: None,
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

    /// Whether a solution in a puzzle's row or object is wanted, as its [`answer`](Record::answer). By default it may be
    /// left out, and tables are read many times faster.
    #[must_use]
    pub fn solutions(mut self, solutions: bool) -> Self {
        self.solutions = solutions;
        self
    }

    /// Whether [variants](Record::variant) are wanted: other sizes, other rules, and links with drawings that may stand
    /// for a rule. By default each is an error, so that a killer is never taken for a classic puzzle.
    ///
    /// ```
    /// let killer = "sudoku4+cage:r1c1r1c2:3";
    /// assert!(nonet_formats::read(killer).all(|record| record.is_err()));
    /// for record in nonet_formats::read(killer).variants(true) {
    ///     assert_eq!(record?.rules().constraints().len(), 1);
    /// }
    /// # Ok::<(), nonet_formats::ReadError>(())
    /// ```
    #[must_use]
    pub fn variants(mut self, variants: bool) -> Self {
        self.variants = variants;
        self
    }

    /// Appends up to `most` records (at least one), and tells how many: 0 only at the end of the input.
    ///
    /// This is the fast way through a big file. Once it has a record it does not wait for more input, so what comes
    /// down a slow pipe is handed on promptly. A variant ends its batch, since its rules can take much memory.
    ///
    /// # Errors
    /// The batch stops at an error. The records before it have been appended, and the next call goes on after it.
    pub fn read_batch(&mut self, records: &mut Vec<Record>, most: usize) -> Result<usize, ReadError> {
        let start = records.len();
        let full = start.saturating_add(most.max(1));
        while records.len() < full {
            if let Some(item) = self.results.pop_front() {
                self.has_given = true;
                records.push(variant::for_caller(item, self.variants)?);
                if records.last().is_some_and(|record| record.variant().is_some()) {
                    break;
                }
                continue;
            }
            if let State::Text(text) = &mut self.state
                && !(self.solutions && text.is_in_table())
            {
                text.read_fast(&mut self.source, self.labels || self.solutions, records, full);
            }
            if records.len() == full || !self.advance(records.len() == start) && self.results.is_empty() {
                break;
            }
        }
        Ok(records.len() - start)
    }

    /// Once the input has ended, a warning about a line after its last record. All others come [with a
    /// record](Record::warning).
    pub fn last_warning(&self) -> Option<(Place, Warning)> {
        self.last_warning
    }

    /// Reads one more line or value. `false` at the end, or if that would have to wait for input.
    fn advance(&mut self, may_wait: bool) -> bool {
        let step = match self.step() {
            Ok(Step::NeedsInput) if !may_wait => return false,
            Ok(Step::NeedsInput) => self.source.fill().map(|_| Step::Advanced),
            #[cfg(feature = "json")]
            Ok(Step::TextFollows) => {
                self.state = State::Text(Box::new(Text::new(self.layout)));
                Ok(Step::Advanced)
            }
            step => step,
        };
        if let Ok(Step::Advanced) = step {
            return true;
        }
        if let State::Text(text) = &mut self.state {
            text.finish(&mut self.results);
            self.last_warning = text.last_warning();
        }
        self.state = State::Ended;
        match step {
            Err(error) => self.results.push_back(Err(error)),
            Ok(_) if self.has_given || !self.results.is_empty() => {}
            Ok(_) => self.results.push_back(Err(ReadError::fatal(None, Cause::NoPuzzle))),
        }
        false
    }

    fn step(&mut self) -> Result<Step, ReadError> {
        match &mut self.state {
            State::Start(detector) => {
                let Some(kind) = detector.detect(&self.source, self.layout)? else {
                    return Ok(Step::NeedsInput);
                };
                let text = || State::Text(Box::new(Text::new(self.layout)));
                self.state = Document::new(kind, self.layout).map_or_else(text, State::Document);
                Ok(Step::Advanced)
            }
            State::Text(text) => {
                let has_ended = self.source.has_ended();
                Ok(match self.source.line()? {
                    Some((number, bytes)) => {
                        text.read(number, &encoding::text_of(bytes), &mut self.results);
                        Step::Advanced
                    }
                    None if has_ended => Step::Ended,
                    None => Step::NeedsInput,
                })
            }
            State::Document(document) => document.step(&mut self.source, &mut self.results),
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
