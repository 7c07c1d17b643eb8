//! `read`.

use std::io::Read;

use nonet_formats::{Layout, Reader};
use serde_json::{Value, json};

use crate::arguments::Arguments;
use crate::board;
use crate::error::{Error, Result};

/// Enough that crossing into a package's language costs little.
const BATCH: usize = 1024;

/// The puzzles of a file, a few at a time.
#[derive(Debug)]
pub struct Boards<R> {
    reader: Reader<R>,
    has_ended: bool,
}

impl<R: Read> Boards<R> {
    /// Reads `input`. The JSON object of arguments may name its `format`.
    ///
    /// # Errors
    /// There is no such format.
    pub fn new(input: R, arguments: &str) -> Result<Self> {
        let mut given = Arguments::parse(arguments)?;
        let layout: Option<Layout> = given.parsed("format")?;
        given.finish()?;
        Ok(Self { reader: Reader::new(input).layout(layout).variants(true), has_ended: false })
    }

    /// The JSON `[boards, warnings, error, is_fatal]`, where the error, if any, follows the boards. `None` at the end.
    pub fn next_batch(&mut self) -> Option<String> {
        let mut records = Vec::new();
        let error = self.reader.read_batch(&mut records, BATCH).err();
        if records.is_empty() && error.is_none() {
            // A warning about a line after the last board has a batch of its own.
            let is_repeat = std::mem::replace(&mut self.has_ended, true);
            let warning = self.reader.last_warning().filter(|_| !is_repeat)?;
            return Some(json!([[], [board::warning_text(warning)], null, null]).to_string());
        }
        let boards: Value = records.iter().map(board::shape).collect();
        let warnings: Value = records.iter().flat_map(board::warnings_of).collect();
        let (shape, is_fatal) = error.map(|error| (Error::from(&error).shape(), error.is_fatal())).unzip();
        Some(json!([boards, warnings, shape, is_fatal]).to_string())
    }
}
