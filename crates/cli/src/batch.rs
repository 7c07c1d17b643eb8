//! The commands that give one result for each record of their input.

use anyhow::Result;
use nonet_board::Grid;
use nonet_formats::{Encoder, Format, Record, Value};

use crate::input::{self, Chunk, InputArgs};
use crate::output::Output;
use crate::pipeline::{Piece, Pipeline, ThreadArgs};
use crate::progress::Progress;
use crate::status::Status;

/// What a command has found out about one record.
pub trait Answer {
    /// The JSON keys and CSV columns, which stand between `puzzle` and `title`.
    const COLUMNS: &'static [&'static str];

    /// A value for each column.
    fn values(&self) -> Vec<Value<'_>>;

    /// Appends the line of `--format line`, without its end.
    fn write_line(&self, record: &Record, line: &mut Vec<u8>);

    /// Appends what `--format grid` and `unicode` show. By default the puzzle, with the values under it.
    fn write_board(&self, record: &Record, encoder: Encoder<'_>, text: &mut Vec<u8>) {
        encoder.encode_with(record, &self.values(), text);
    }

    fn status(&self) -> Status {
        Status::Success
    }

    /// What to say on standard error, after the record's place.
    fn remark(&self, _record: &Record) -> Option<String> {
        None
    }
}

/// A batch command, ready to run.
#[derive(Debug)]
pub struct Batch<'a> {
    pub input: &'a InputArgs,
    pub output: Output,
    pub threads: &'a ThreadArgs,
    /// The most records to work on at a time: thousands for quick work. Slow work gets fewer.
    pub chunk: usize,
}

impl Batch<'_> {
    /// Writes the answers, which `answer` gives in the order of its records.
    pub fn answer<A: Answer>(self, answer: impl Fn(&[Record]) -> Vec<A> + Sync) -> Result<Status> {
        self.answer_watched(|records, _| answer(records))
    }

    /// As [`Self::answer`], for work so slow that it has more to say on the line of progress.
    pub fn answer_watched<A: Answer>(
        self,
        answer: impl Fn(&[Record], &Progress) -> Vec<A> + Sync,
    ) -> Result<Status> {
        let (format, encoder) = (self.output.format(), self.output.encoder().columns(A::COLUMNS));
        self.run_watched(encoder, |chunk, piece, progress| {
            for (record, answer) in chunk.records.iter().zip(&answer(&chunk.records, progress)) {
                match format {
                    Format::Line => {
                        answer.write_line(record, &mut piece.text);
                        piece.text.push(b'\n');
                    }
                    Format::Grid | Format::Unicode => answer.write_board(record, encoder, &mut piece.text),
                    _ => encoder.encode_with(record, &answer.values(), &mut piece.text),
                }
                piece.raise(answer.status());
                if let Some(remark) = answer.remark(record) {
                    piece.tell(format_args!("{}: {remark}", input::origin(&chunk.name, record.place())));
                }
            }
        })
    }

    /// Has `write` append the text for each chunk's records. Errors and warnings are seen to here.
    pub fn run(self, encoder: Encoder<'_>, write: impl Fn(&Numbered, &mut Piece) + Sync) -> Result<Status> {
        self.run_watched(encoder, |chunk, piece, _| write(chunk, piece))
    }

    fn run_watched(
        self,
        encoder: Encoder<'_>,
        write: impl Fn(&Numbered, &mut Piece, &Progress) + Sync,
    ) -> Result<Status> {
        let Self { input, output, threads, chunk } = self;
        let mut input = input.open()?.labels(output.format().has_titles());
        output.ensure_apart_from(&input)?;
        let progress = &Progress::start(None);
        let mut taken = 0;
        let fill = |job: &mut Numbered, most| {
            let has_more = input.fill(&mut job.chunk, most);
            job.first = taken;
            taken += job.count();
            input.percent().into_iter().for_each(|percent| progress.set_percent(percent));
            has_more
        };
        Pipeline { output, encoder, progress, threads: threads.count(), chunk }.run(fill, |job, piece| {
            job.records
                .iter()
                .filter_map(|record| input::warning(&job.name, record))
                .for_each(|text| piece.tell(text));
            write(job, piece, progress);
            piece.puzzles = job.count();
            if let Some(error) = &job.error {
                if error.is_of_record() {
                    encoder.encode_invalid(&error.to_string(), &mut piece.text);
                }
                piece.tell(error);
                piece.raise(Status::Trouble);
            }
        })
    }
}

/// A chunk that knows its place among all the records of a run.
#[derive(Debug, Default)]
pub struct Numbered {
    /// How many records, readable or not, came before it.
    pub first: u64,
    chunk: Chunk,
}

impl Numbered {
    fn count(&self) -> u64 {
        self.records.len() as u64
            + u64::from(self.error.as_ref().is_some_and(input::InputError::is_of_record))
    }
}

impl std::ops::Deref for Numbered {
    type Target = Chunk;

    fn deref(&self) -> &Chunk {
        &self.chunk
    }
}

/// The givens of each record, as the solver's batch calls take them.
pub fn givens(records: &[Record]) -> Vec<Grid> {
    records.iter().map(|record| *record.givens()).collect()
}
