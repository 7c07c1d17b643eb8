//! The commands that give one result for each record of their input.

use anyhow::Result;
use nonet_board::Grid;
use nonet_formats::{Encoder, Format, Record, Value};
use nonet_rules::Variant;

use crate::input::{self, Chunk, Input, InputArgs};
use crate::output::{Output, OutputArgs};
use crate::pipeline::{JobOutput, Pipeline, ThreadArgs};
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
    fn message(&self, _record: &Record) -> Option<String> {
        None
    }
}

/// The arguments that all batch commands have.
#[derive(Debug, clap::Args)]
pub struct BatchArgs<const WRITES_PUZZLES: bool = false> {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs<WRITES_PUZZLES>,
    #[command(flatten)]
    pub threads: ThreadArgs,
}

impl<const WRITES_PUZZLES: bool> BatchArgs<WRITES_PUZZLES> {
    /// `chunk` is the most records to work on at a time: thousands for quick work. Slow work gets fewer.
    pub fn open(&self, chunk: usize) -> Result<Batch> {
        let output = self.output.open()?;
        let input = self.input.open()?.labels(output.format().has_titles());
        output.ensure_apart_from(&input)?;
        // Reports are about a saved game's puzzle, whatever the player has entered.
        let input = if WRITES_PUZZLES { input.replaying_saves() } else { input };
        Ok(Batch { input, output, threads: self.threads.count(), chunk })
    }
}

/// A batch command, ready to run.
pub struct Batch {
    input: Input,
    pub output: Output,
    threads: usize,
    chunk: usize,
}

impl Batch {
    /// Writes the answers, which `classic` gives in the order of its records. Both kinds of answer have the same columns.
    pub fn answer_with_variants<A: Answer, B: Answer>(
        self,
        classic: impl Fn(&[Record]) -> Vec<A> + Sync,
        variant: impl Fn(&Record, &Variant) -> B + Sync,
    ) -> Result<Status> {
        self.answer_with_progress(|records, _| classic(records), variant)
    }

    /// As [`Self::answer_with_variants`], where slow work may add details to the line of progress.
    pub fn answer_with_progress<A: Answer, B: Answer>(
        self,
        classic: impl Fn(&[Record], &Progress) -> Vec<A> + Sync,
        variant: impl Fn(&Record, &Variant) -> B + Sync,
    ) -> Result<Status> {
        let writer = AnswerWriter::new::<A>(&self.output);
        self.run_with_progress(writer.encoder, |chunk, out, progress| {
            for run in chunk.records.chunk_by(|a, b| a.variant().is_none() && b.variant().is_none()) {
                match run[0].variant() {
                    None => writer.write(&chunk.name, run, &classic(run, progress), out),
                    Some(puzzle) => writer.write(&chunk.name, run, &[variant(&run[0], puzzle)], out),
                }
            }
        })
    }

    /// Gives each record the solution that stands beside it, if one does.
    pub fn with_solutions(self) -> Self {
        Self { input: self.input.with_solutions(), ..self }
    }

    /// Reads puzzles with their answers, which are in the field called `name` or else in the usual one.
    pub fn with_answers(self, name: Option<String>) -> Result<Self> {
        Ok(Self { input: self.input.with_answers(name)?, ..self })
    }

    /// Has `write` append the text for each chunk's records. Read errors and warnings are reported here.
    pub fn run(
        self,
        encoder: Encoder<'_>,
        write: impl Fn(&NumberedChunk, &mut JobOutput) + Sync,
    ) -> Result<Status> {
        self.run_with_progress(encoder, |chunk, out, _| write(chunk, out))
    }

    fn run_with_progress(
        self,
        encoder: Encoder<'_>,
        write: impl Fn(&NumberedChunk, &mut JobOutput, &Progress) + Sync,
    ) -> Result<Status> {
        let Self { mut input, output, threads, chunk } = self;
        let progress = &Progress::start(None);
        let mut taken = 0;
        let fill = |job: &mut NumberedChunk, most| {
            let has_more = input.fill(&mut job.chunk, most);
            job.first = taken;
            taken += job.count();
            input.percent().into_iter().for_each(|percent| progress.set_percent(percent));
            has_more
        };
        Pipeline { output, encoder, progress, threads, chunk }.run(fill, |job, out| {
            job.records
                .iter()
                .filter_map(Record::warning)
                .chain(job.last_warning)
                .for_each(|warning| out.tell(input::warning_text(&job.name, warning)));
            write(job, out, progress);
            out.puzzles = job.count();
            out.completeness.has_result = job.records.len() > out.refused;
            if let Some(error) = &job.error {
                if error.is_of_record() {
                    encoder.encode_invalid(&error.to_string(), &mut out.text);
                }
                out.completeness.is_cut_short = !error.is_of_record();
                out.tell(error);
                out.raise(Status::Error);
            }
        })
    }
}

#[derive(Clone, Copy)]
struct AnswerWriter {
    format: Format,
    encoder: Encoder<'static>,
}

impl AnswerWriter {
    fn new<A: Answer>(output: &Output) -> Self {
        Self { format: output.format(), encoder: output.encoder().columns(A::COLUMNS) }
    }

    /// `name` is that of the records' input.
    fn write<A: Answer>(self, name: &str, records: &[Record], answers: &[A], out: &mut JobOutput) {
        for (record, answer) in records.iter().zip(answers) {
            match self.format {
                Format::Line => {
                    answer.write_line(record, &mut out.text);
                    out.text.push(b'\n');
                }
                Format::Grid | Format::Unicode => answer.write_board(record, self.encoder, &mut out.text),
                _ => self.encoder.encode_with(record, &answer.values(), &mut out.text),
            }
            out.raise(answer.status());
            if let Some(message) = answer.message(record) {
                out.tell(format_args!("{}: {message}", input::origin(name, record.place())));
            }
        }
    }
}

/// A chunk with its position among all the records of a run.
#[derive(Debug, Default)]
pub struct NumberedChunk {
    /// How many records, readable or not, came before it.
    pub first: u64,
    chunk: Chunk,
}

impl NumberedChunk {
    fn count(&self) -> u64 {
        self.records.len() as u64
            + u64::from(self.error.as_ref().is_some_and(input::InputError::is_of_record))
    }
}

impl std::ops::Deref for NumberedChunk {
    type Target = Chunk;

    fn deref(&self) -> &Chunk {
        &self.chunk
    }
}

/// The givens of each record, as the solver's batch calls take them.
pub fn givens(records: &[Record]) -> Vec<Grid> {
    records.iter().map(|record| *record.givens()).collect()
}
