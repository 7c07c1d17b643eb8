//! The records of a command's inputs, and the messages about them.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Result, bail, ensure};
use nonet_formats::{AnswerReader, Cause, Layout, Place, ReadError, Reader, Record, Warning};
use nonet_game::LoadError;
use nonet_generator::Kind;
use nonet_rules::{Constraint, RulesError};
use same_file::Handle;

use crate::extra_rules;
use crate::names;
use crate::saved_game::{self, Content, Notes};
use crate::source::Source;
use crate::status;

/// Any number of inputs.
#[derive(Debug, clap::Args)]
pub struct InputArgs {
    /// Files, `-` for standard input, or puzzles typed in place [default: piped standard input]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
    #[command(flatten)]
    reading: ReadingArgs,
}

/// One input at most.
#[derive(Debug, Default, clap::Args)]
pub struct OneInputArgs {
    /// A file, `-` for standard input, or a puzzle typed in place
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    pub input: Option<OsString>,
    #[command(flatten)]
    reading: ReadingArgs,
}

#[derive(Debug, Default, clap::Args)]
struct ReadingArgs {
    /// Settle an input that could be read two ways: line, grid, csv, json, opensudoku, sukaku or jigsaw
    #[arg(long, value_name = "FORMAT")]
    from: Option<Layout>,
    /// Lay these rules on every puzzle
    #[arg(long, value_name = "A,B", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = names::kind(&extra_rules::WITHOUT_CLUES))]
    variant: Vec<Kind>,
}

impl ReadingArgs {
    fn layout(&self) -> Result<Option<Layout>> {
        if !self.variant.contains(&Kind::Jigsaw) {
            return Ok(self.from);
        }
        ensure!(
            matches!(self.from, None | Some(Layout::Line | Layout::Jigsaw)),
            "--variant jigsaw reads lines, so --from can't name another format"
        );
        Ok(Some(Layout::Jigsaw))
    }
}

impl InputArgs {
    /// As if a file had been given with `--from` and `--variant`.
    pub fn of_file(path: impl Into<OsString>, from: Option<Layout>, variant: Vec<Kind>) -> Self {
        Self { inputs: vec![path.into()], reading: ReadingArgs { from, variant } }
    }

    pub fn open(&self) -> Result<Input> {
        Input::new(&self.inputs, &self.reading)
    }
}

impl OneInputArgs {
    /// What `--variant` names.
    pub fn kinds(&self) -> &[Kind] {
        &self.reading.variant
    }

    /// The input. A saved game in it gives its digits, and the candidates that its notes leave.
    pub fn open(&self) -> Result<Input> {
        Ok(Input {
            saved_notes: Some(Notes::AsCandidates),
            ..Input::new(self.input.as_slice(), &self.reading)?
        })
    }

    /// The input's first record. Prints its warning, and a message if more records follow.
    pub fn first(&self) -> Result<NamedRecord> {
        let mut input = self.open()?.replaying_saves();
        let Some(first) = input.next().transpose()? else { bail!(Cause::NoPuzzle) };
        match input.next().transpose() {
            Ok(None) => {}
            Ok(Some(_)) => {
                status::tell(format_args!("{} holds several puzzles: taking the first", first.name))
            }
            Err(error) => status::tell(error),
        }
        Ok(first)
    }
}

/// Counts the bytes that are read.
struct Counted(Box<dyn Read + Send>, Arc<AtomicU64>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| _ = self.1.fetch_add(count as u64, Relaxed))
    }
}

/// The records of all inputs in turn. An input is opened when its turn comes.
pub struct Input {
    waiting: VecDeque<Source>,
    current: Option<(Arc<str>, Records)>,
    layout: Option<Layout>,
    /// What `--variant` adds to each record.
    constraints: Vec<Constraint>,
    labels: bool,
    answers: Answers,
    /// `None` if a saved game gives only its givens.
    saved_notes: Option<Notes>,
    size: Option<u64>,
    bytes_read: Arc<AtomicU64>,
}

/// What a command wants of the answers or solutions beside its puzzles.
#[derive(PartialEq)]
enum Answers {
    Unwanted,
    IfAny,
    /// With the name of their field, if the user gave it.
    Required(Option<String>),
}

/// The records of one input.
enum Records {
    Read(Box<Reader<Counted>>),
    Answers(Box<AnswerReader<Counted>>),
    Saves(std::vec::IntoIter<Result<Record, LoadError>>),
}

impl Records {
    /// As [`Reader::read_batch`].
    fn read_batch(&mut self, records: &mut Vec<Record>, most: usize) -> Result<usize, Failure> {
        match self {
            Self::Read(reader) => reader.read_batch(records, most).map_err(Failure::Read),
            Self::Answers(reader) => reader.read_batch(records, most).map_err(Failure::Read),
            Self::Saves(saves) => {
                let save = saves.next().transpose().map_err(Failure::Save)?;
                let count = usize::from(save.is_some());
                records.extend(save);
                Ok(count)
            }
        }
    }

    fn last_warning(&self) -> Option<(Place, Warning)> {
        if let Self::Read(reader) = self { reader.last_warning() } else { None }
    }
}

/// Consecutive records of one input, and the error that follows them, if any.
#[derive(Debug, Default)]
pub struct Chunk {
    pub name: Arc<str>,
    pub records: Vec<Record>,
    pub error: Option<InputError>,
    /// A warning about what follows the input's last record. It has a chunk of its own.
    pub last_warning: Option<(Place, Warning)>,
}

impl Input {
    fn new(arguments: &[OsString], reading: &ReadingArgs) -> Result<Self> {
        let mut waiting: VecDeque<Source> = arguments.iter().map(Source::of).collect();
        if waiting.is_empty() {
            ensure!(
                !io::stdin().is_terminal(),
                "no input: give a file or a puzzle, or `-` to type or paste one"
            );
            waiting.push_back(Source::Stdin);
        }
        let size = waiting.iter().map(Source::size).sum();
        Ok(Self {
            waiting,
            current: None,
            layout: reading.layout()?,
            constraints: extra_rules::constraints(&reading.variant)?,
            labels: true,
            answers: Answers::Unwanted,
            saved_notes: None,
            size,
            bytes_read: Arc::default(),
        })
    }

    /// Whether titles, ratings and levels are wanted.
    pub fn labels(self, labels: bool) -> Self {
        Self { labels, ..self }
    }

    pub fn with_solutions(self) -> Self {
        Self { answers: Answers::IfAny, ..self }
    }

    pub fn with_answers(self, name: Option<String>) -> Result<Self> {
        ensure!(
            matches!(self.layout, None | Some(Layout::Line | Layout::Csv | Layout::Json)),
            "answers are read from lines, CSV or JSON. `nonet convert` writes any puzzle as one field"
        );
        Ok(Self { answers: Answers::Required(name), ..self })
    }

    /// Makes a saved game give the player's digits and notes, and not only its givens.
    pub fn replaying_saves(self) -> Self {
        Self { saved_notes: Some(Notes::AsWritten), ..self }
    }

    /// Whether one of the inputs is the plain file at `path`.
    pub fn includes(&self, path: &Path) -> bool {
        path.is_file() && Handle::from_path(path).is_ok_and(|file| self.includes_open(&file))
    }

    /// Whether one of the inputs is `file`, and that is a plain file.
    pub fn includes_open(&self, file: &Handle) -> bool {
        file.as_file().metadata().is_ok_and(|file| file.is_file())
            && self.waiting.iter().any(|source| source.is(file))
    }

    /// How much has been read, if the whole is known and so big that reading ahead makes little difference.
    pub fn percent(&self) -> Option<u64> {
        let size = self.size.filter(|&size| size >= 4 << 20)?;
        Some((self.bytes_read.load(Relaxed) * 100 / size).min(100))
    }

    /// Replaces `chunk` by up to `most` records, without waiting for more once there is one. `false` at the end.
    ///
    /// A variant is the last record of its chunk. It may be slow, and the next thread should start on what follows.
    pub fn fill(&mut self, chunk: &mut Chunk, most: usize) -> bool {
        let has_more = self.read(chunk, if self.constraints.is_empty() { most } else { 1 });
        if let Some(last) =
            chunk.records.pop_if(|last| !self.constraints.is_empty() || last.variant().is_some())
        {
            let place = last.place();
            match if self.constraints.is_empty() {
                Ok(last)
            } else {
                last.with_constraints(&self.constraints)
            } {
                Ok(record) => chunk.records.push(record),
                Err(refusal) => {
                    let failure = Failure::Refused(place, refusal);
                    chunk.error = Some(InputError { name: Arc::clone(&chunk.name), failure });
                }
            }
        }
        has_more
    }

    fn read(&mut self, chunk: &mut Chunk, most: usize) -> bool {
        chunk.records.clear();
        (chunk.error, chunk.last_warning) = (None, None);
        loop {
            if let Some((name, records)) = &mut self.current {
                chunk.name = Arc::clone(name);
                match records.read_batch(&mut chunk.records, most) {
                    Ok(0) => {
                        chunk.last_warning = records.last_warning();
                        self.current = None;
                        if chunk.last_warning.is_some() {
                            return true;
                        }
                    }
                    Ok(_) => return true,
                    Err(failure) => {
                        if matches!(&failure, Failure::Read(error) if matches!(error.cause(), Cause::Limit(_)))
                        {
                            self.waiting.clear();
                        }
                        chunk.error = Some(InputError { name: Arc::clone(name), failure });
                        return true;
                    }
                }
            }
            let Some(source) = self.waiting.pop_front() else { return false };
            let name = source.name();
            match self.open(source) {
                Ok(records) => self.current = Some((name, records)),
                Err(error) => {
                    chunk.error = Some(InputError { name, failure: Failure::Open(error) });
                    return true;
                }
            }
        }
    }

    fn open(&self, source: Source) -> io::Result<Records> {
        let bytes = source.open()?;
        let content = match self.saved_notes {
            Some(notes) => saved_game::read(bytes, notes)?,
            None => Content::Other(bytes),
        };
        Ok(match content {
            Content::Saves(saves) => Records::Saves(saves.into_iter()),
            Content::Other(bytes) => {
                let bytes = Counted(bytes, Arc::clone(&self.bytes_read));
                if let Answers::Required(name) = &self.answers {
                    return Ok(Records::Answers(Box::new(AnswerReader::new(bytes, name.as_deref()))));
                }
                let reader = Reader::new(bytes).solutions(self.answers == Answers::IfAny);
                Records::Read(Box::new(reader.layout(self.layout).labels(self.labels).variants(true)))
            }
        })
    }
}

/// One record at a time. Warnings are printed as they are met.
impl Iterator for Input {
    type Item = Result<NamedRecord, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut chunk = Chunk::default();
        while self.fill(&mut chunk, 1)
            && let Some(warning) = chunk.last_warning
        {
            status::tell(warning_text(&chunk.name, warning));
        }
        let Some(record) = chunk.records.pop() else { return chunk.error.map(Err) };
        if let Some(warning) = record.warning() {
            status::tell(warning_text(&chunk.name, warning));
        }
        Some(Ok(NamedRecord { name: chunk.name, record }))
    }
}

/// A record, and the name of its input.
#[derive(Debug)]
pub struct NamedRecord {
    pub name: Arc<str>,
    pub record: Record,
}

impl NamedRecord {
    /// `file:line:column`, to start a message with.
    pub fn origin(&self) -> impl Display {
        origin(&self.name, self.record.place())
    }
}

pub fn origin(name: &str, place: Option<Place>) -> impl Display {
    fmt::from_fn(move |f| match place {
        Some(place) => write!(f, "{name}:{}:{}", place.line(), place.column()),
        None => f.write_str(name),
    })
}

#[cold]
pub fn warning_text(name: &str, (place, warning): (Place, Warning)) -> String {
    let remedy = match warning {
        Warning::SolutionSkipped | Warning::StateJoined => {
            " (--from line or --from grid keeps it as a record)"
        }
        Warning::AnswerSkipped => " (--answer NAME chooses)",
        Warning::PositionInferred => " (--from csv takes it to start at the sheet's top left)",
        Warning::RowCommentedOut => " (take the # off to have it read)",
        Warning::HashedRowRead => " (a space after the # makes it one)",
        Warning::NamedLineSkipped => " (--from line makes it an invalid record)",
        Warning::CouldBeSideBySide => " (--from line or --from grid settles it)",
        Warning::FieldsAreColumns => " (--from csv takes them as its rows)",
        _ => "",
    };
    format!("{}: warning: {warning}{remedy}", origin(name, Some(place)))
}

#[derive(Debug)]
pub struct InputError {
    name: Arc<str>,
    failure: Failure,
}

#[derive(Debug)]
enum Failure {
    Open(io::Error),
    Read(ReadError),
    Save(LoadError),
    /// The rules of `--variant` don't fit the record's board.
    Refused(Option<Place>, RulesError),
}

impl InputError {
    /// Whether this stands for one record, rather than for the rest of an input.
    pub fn is_of_record(&self) -> bool {
        match &self.failure {
            Failure::Open(_) => false,
            Failure::Read(error) => !error.is_fatal(),
            Failure::Save(_) | Failure::Refused(..) => true,
        }
    }
}

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.failure {
            Failure::Open(error) => write!(f, "{}: {error}", self.name),
            Failure::Save(error) => write!(f, "{}: {error}", self.name),
            Failure::Refused(place, refusal) => {
                write!(f, "{}: --variant {refusal}", origin(&self.name, *place))
            }
            Failure::Read(error) => {
                write!(f, "{}: ", origin(&self.name, error.place()))?;
                if let Some(sheet) = error.sheet() {
                    write!(f, "sheet {sheet:?}: ")?;
                }
                match error.cause() {
                    Cause::Ambiguous(Layout::Csv) => f.write_str(
                        "this could be read in two ways: --from csv takes the grid to start at the sheet's top left",
                    ),
                    Cause::Ambiguous(layout) => {
                        write!(f, "this could be read in two ways: settle it with --from, such as --from {layout}")
                    }
                    cause => cause.fmt(f),
                }
            }
        }
    }
}

impl std::error::Error for InputError {}
