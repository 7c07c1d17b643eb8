//! Records in.

mod encoding;
mod source;

use std::io::Read;

use nonet_board::{Grid, ParseGridError};

use crate::{Cause, Layout, Place, ReadError, Record};
use source::Source;

/// Reads the records of a text, or of the bytes of a file.
pub fn read<T: AsRef<[u8]> + ?Sized>(text: &T) -> Reader<&[u8]> {
    Reader::new(text.as_ref())
}

/// The records of an input, in order and in constant memory. It has a buffer of its own.
#[derive(Debug)]
pub struct Reader<R> {
    source: Source<R>,
    layout: Option<Layout>,
    labels: bool,
    found: bool,
    done: bool,
}

impl<R: Read> Reader<R> {
    /// A reader that tells the input's encoding and layout from its content.
    pub fn new(input: R) -> Self {
        Self { source: Source::new(input), layout: None, labels: true, found: false, done: false }
    }

    /// Settles the layout.
    #[must_use]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Whether titles, ratings and levels are wanted, as they are by default.
    #[must_use]
    pub fn labels(mut self, labels: bool) -> Self {
        self.labels = labels;
        self
    }

    /// Appends up to `most` records, and tells how many: 0 only at the end of the input.
    pub fn read_batch(&mut self, records: &mut Vec<Record>, most: usize) -> Result<usize, ReadError> {
        let start = records.len();
        while records.len() - start < most && !self.done {
            let Some((number, line)) = self.source.line().inspect_err(|_| self.done = true)? else {
                if records.len() > start {
                    break;
                } else if self.source.has_ended() {
                    self.done = true;
                    return if self.found { Ok(0) } else { Err(ReadError::fatal(None, Cause::NoPuzzle)) };
                }
                self.source.fill().inspect_err(|_| self.done = true)?;
                continue;
            };
            let line = encoding::text_of(line);
            let (cells, title) = line.split_once('#').unwrap_or((&line, ""));
            let Some(cells) = cells.split_whitespace().next() else { continue };
            self.found = true;
            let givens = cells.parse::<Grid>().map_err(|error| {
                let cause = match error {
                    ParseGridError::BadCharacter { found, .. } => Cause::BadCharacter(found),
                    _ => Cause::CellCount(cells.len()),
                };
                ReadError::new(Place::new(number, error.position()), cause)
            })?;
            records.push(Record::at(givens, Place::new(number, 1)).with_title(title));
        }
        Ok(records.len() - start)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut records = Vec::new();
        self.read_batch(&mut records, 1).map(|_| records.pop()).transpose()
    }
}
