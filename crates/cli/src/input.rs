//! What a command reads: files, standard input, and puzzles typed in place.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Result, bail, ensure};
use nonet_formats::{Cause, Layout, Place, ReadError, Reader, Record, Warning};

use crate::status;

/// Any number of inputs.
#[derive(Debug, clap::Args)]
pub struct InputArgs {
    /// Files, `-` for standard input, or puzzles typed in place [default: piped standard input]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
    #[command(flatten)]
    layout: LayoutArg,
}

/// One input at most.
#[derive(Debug, Default, clap::Args)]
pub struct OneInputArgs {
    /// A file, `-` for standard input, or a puzzle typed in place
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    pub input: Option<OsString>,
    #[command(flatten)]
    layout: LayoutArg,
}

#[derive(Debug, Default, clap::Args)]
struct LayoutArg {
    /// Settle an input that could be read two ways: line, grid, csv, json, opensudoku or sukaku
    #[arg(long, value_name = "FORMAT")]
    from: Option<Layout>,
}

impl InputArgs {
    pub fn open(&self) -> Result<Input> {
        Input::new(&self.inputs, self.layout.from)
    }
}

impl OneInputArgs {
    pub fn open(&self) -> Result<Input> {
        Input::new(self.input.as_slice(), self.layout.from)
    }

    /// The input's first record. Its warning is told, and so is that there are more.
    pub fn first(&self) -> Result<Named> {
        let mut input = self.open()?;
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

#[derive(Debug)]
enum Source {
    Stdin,
    File(PathBuf),
    Typed(String),
}

impl Source {
    fn of(argument: &OsString) -> Self {
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if is_typed_puzzle(text) && !Path::new(text).exists() => Self::Typed(text.to_owned()),
            _ => Self::File(argument.into()),
        }
    }

    fn name(&self) -> Arc<str> {
        match self {
            Self::Stdin => "<stdin>".into(),
            Self::File(path) => path.to_string_lossy().into(),
            Self::Typed(_) => "<argument>".into(),
        }
    }

    fn size(&self) -> Option<u64> {
        match self {
            Self::Stdin => None,
            Self::File(path) => path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len()),
            Self::Typed(text) => Some(text.len() as u64),
        }
    }

    fn open(self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(path)?),
            Self::Typed(text) => Box::new(io::Cursor::new(text)),
        })
    }
}

/// Whether `text`, which names no file, is a puzzle (however mistyped) rather than a wrong name.
fn is_typed_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|character| matches!(character, '0'..='9' | '.' | '_' | '*')).count();
    let letters = text.chars().filter(|character| character.is_alphabetic()).count();
    let is_grid = cells >= 9 && (letters == 0 || cells >= 40 && cells > letters);
    let is_id = matches!(text.as_bytes(), [b'2'..=b'9', b'x', b'2'..=b'9', ..]) && text.contains([':', '#']);
    is_grid
        || is_id
        || text.contains("://")
        || text.contains('\n')
        || nonet_formats::read(text).any(|read| read.is_ok())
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
    current: Option<(Arc<str>, Reader<Counted>)>,
    layout: Option<Layout>,
    labels: bool,
    size: Option<u64>,
    bytes_read: Arc<AtomicU64>,
}

/// Neighbouring records of one input, and the error that follows them, if any.
#[derive(Debug, Default)]
pub struct Chunk {
    pub name: Arc<str>,
    pub records: Vec<Record>,
    pub error: Option<InputError>,
}

impl Input {
    fn new(arguments: &[OsString], layout: Option<Layout>) -> Result<Self> {
        let mut waiting: VecDeque<Source> = arguments.iter().map(Source::of).collect();
        if waiting.is_empty() {
            ensure!(
                !io::stdin().is_terminal(),
                "no input: give a file or a puzzle, or `-` to type or paste one"
            );
            waiting.push_back(Source::Stdin);
        }
        let size = waiting.iter().map(Source::size).sum();
        Ok(Self { waiting, current: None, layout, labels: true, size, bytes_read: Arc::default() })
    }

    /// Whether titles, ratings and levels are wanted.
    pub fn labels(self, labels: bool) -> Self {
        Self { labels, ..self }
    }

    /// Whether one of the inputs is the file at `path`.
    pub fn includes(&self, path: &Path) -> bool {
        // Opening anything but a plain file could block, or take data from it.
        let Some(Ok(file)) = path.is_file().then(|| same_file::Handle::from_path(path)) else { return false };
        self.waiting.iter().any(|source| match source {
            Source::Stdin => same_file::Handle::stdin().is_ok_and(|stdin| stdin == file),
            Source::File(input) => {
                input.is_file() && same_file::Handle::from_path(input).is_ok_and(|it| it == file)
            }
            Source::Typed(_) => false,
        })
    }

    /// How much has been read, if the whole is known and so big that reading ahead makes little difference.
    pub fn percent(&self) -> Option<u64> {
        let size = self.size.filter(|&size| size >= 4 << 20)?;
        Some((self.bytes_read.load(Relaxed) * 100 / size).min(100))
    }

    /// Replaces `chunk` by up to `most` records, without waiting for more once there is one. `false` at the end.
    pub fn fill(&mut self, chunk: &mut Chunk, most: usize) -> bool {
        chunk.records.clear();
        chunk.error = None;
        loop {
            if let Some((name, reader)) = &mut self.current {
                chunk.name = Arc::clone(name);
                match reader.read_batch(&mut chunk.records, most) {
                    Ok(0) => self.current = None,
                    Ok(_) => return true,
                    Err(error) => {
                        if matches!(error.cause(), Cause::Limit(_)) {
                            self.waiting.clear();
                        }
                        chunk.error =
                            Some(InputError { name: Arc::clone(name), trouble: Trouble::Read(error) });
                        return true;
                    }
                }
            }
            let Some(source) = self.waiting.pop_front() else { return false };
            let name = source.name();
            match source.open() {
                Ok(bytes) => {
                    let reader = Reader::new(Counted(bytes, Arc::clone(&self.bytes_read)));
                    self.current = Some((name, reader.layout(self.layout).labels(self.labels)));
                }
                Err(error) => {
                    chunk.error = Some(InputError { name, trouble: Trouble::Open(error) });
                    return true;
                }
            }
        }
    }
}

/// One record at a time. Warnings are told on the way.
impl Iterator for Input {
    type Item = Result<Named, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut chunk = Chunk::default();
        self.fill(&mut chunk, 1);
        let Some(record) = chunk.records.pop() else { return chunk.error.map(Err) };
        if let Some(warning) = warning(&chunk.name, &record) {
            status::tell(warning);
        }
        Some(Ok(Named { name: chunk.name, record }))
    }
}

/// A record, and the name of its input.
#[derive(Debug)]
pub struct Named {
    pub name: Arc<str>,
    pub record: Record,
}

impl Named {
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

#[inline]
pub fn warning(name: &str, record: &Record) -> Option<String> {
    let (place, warning) = record.warning()?;
    let is_optional = matches!(warning, Warning::SolutionSkipped | Warning::StateJoined);
    let remedy = if is_optional { " (--from line or --from grid keeps it as a record)" } else { "" };
    Some(format!("{}: warning: {warning}{remedy}", origin(name, Some(place))))
}

#[derive(Debug)]
pub struct InputError {
    name: Arc<str>,
    trouble: Trouble,
}

#[derive(Debug)]
enum Trouble {
    Open(io::Error),
    Read(ReadError),
}

impl InputError {
    /// Whether this stands for one record, rather than for the rest of an input.
    pub fn is_of_record(&self) -> bool {
        matches!(&self.trouble, Trouble::Read(error) if !error.is_fatal())
    }
}

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.trouble {
            Trouble::Open(error) => write!(f, "{}: {error}", self.name),
            Trouble::Read(error) => match error.cause() {
                Cause::Ambiguous(layout) => write!(
                    f,
                    "{}: this could be read in two ways: settle it with --from, such as --from {layout}",
                    origin(&self.name, error.place())
                ),
                cause => write!(f, "{}: {cause}", origin(&self.name, error.place())),
            },
        }
    }
}

impl std::error::Error for InputError {}
