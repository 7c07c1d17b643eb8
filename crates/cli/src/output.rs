//! Where a command's results go, and in which format.

use std::env;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use nonet_formats::{Encoder, Format};
use nonet_render::Charset;
use same_file::Handle;

use crate::atomic_file::{self, Staged};
use crate::input::Input;
use crate::names::one_of;
use crate::{interrupt, status};

/// The formats that have room for results beside a puzzle.
pub const REPORT_FORMATS: &[Format] =
    &[Format::Line, Format::Grid, Format::Unicode, Format::Json, Format::Csv];

/// The output of a command that reports on puzzles or, with `WRITES_PUZZLES`, of one that writes them.
#[derive(Debug, clap::Args)]
pub struct OutputArgs<const WRITES_PUZZLES: bool = false> {
    /// How to write the results [default: by FILE's extension, else grid on a terminal and line in a pipe]
    #[arg(short, long, value_parser = one_of(Self::FORMATS, Format::name))]
    format: Option<Format>,
    /// Write to FILE instead of standard output. It is replaced only once the results are whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// The output of a command that writes puzzles.
pub type PuzzleOutputArgs = OutputArgs<true>;

impl<const WRITES_PUZZLES: bool> OutputArgs<WRITES_PUZZLES> {
    const FORMATS: &[Format] = if WRITES_PUZZLES { Format::ALL } else { REPORT_FORMATS };

    pub fn open(&self) -> Result<Output> {
        self.open_or(None)
    }

    /// With a `default` for when neither the flag nor the file's name gives a format.
    pub fn open_or(&self, default: Option<Format>) -> Result<Output> {
        let path = self.output.as_deref().filter(|path| *path != Path::new("-"));
        let by_name =
            path.map_or(Ok(None), format_of_extension)?.filter(|format| Self::FORMATS.contains(format));
        Ok(Output::new(self.format.or(by_name).or(default), path))
    }
}

/// Whether the results of a run are fit to replace an older file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Completeness {
    /// Some record has a result other than `invalid`.
    pub has_result: bool,
    /// An input could not be read to its end, or fewer puzzles were made than were asked for.
    pub is_cut_short: bool,
}

impl Completeness {
    pub fn add(&mut self, other: Self) {
        self.has_result |= other.has_result;
        self.is_cut_short |= other.is_cut_short;
    }
}

/// How to draw a board that the encoder does not.
#[derive(Clone, Copy, Debug)]
pub struct BoardStyle {
    pub charset: Charset,
    pub colour: bool,
}

/// Standard output or a file. A plain file is not touched until [`Output::finish`].
#[derive(Debug)]
pub struct Output {
    format: Format,
    /// `None` for standard output.
    file: Option<OutputFile>,
    is_terminal: bool,
}

#[derive(Debug)]
struct OutputFile {
    /// The path as it was typed.
    path: PathBuf,
    /// The plain file to replace at the end. `None` if `path` is written in place.
    target: Option<PathBuf>,
    /// Opened at the first write: a scratch file beside `target`, or else `path` itself.
    open: Option<File>,
}

impl Output {
    fn new(format: Option<Format>, path: Option<&Path>) -> Self {
        let is_terminal = path.is_none() && io::stdout().is_terminal();
        let format = format.unwrap_or(if is_terminal { Format::Grid } else { Format::Line });
        let file = path.map(|path| OutputFile {
            path: path.to_owned(),
            target: atomic_file::target_of(path),
            open: None,
        });
        Self { format, file, is_terminal }
    }

    /// Standard output, for a command without `--format`.
    pub fn stdout() -> Self {
        Self::new(None, None)
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// Whether to write escape codes.
    pub fn colour(&self) -> bool {
        let is_declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let is_dumb = env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
        // The older Windows console shows the codes as text until they are turned on, which this query does.
        let is_supported = || !cfg!(windows) || console::Term::stdout().features().colors_supported();
        self.is_terminal && !is_declined && !is_dumb && is_supported()
    }

    pub fn encoder(&self) -> Encoder<'static> {
        Encoder::new(self.format).colour(self.colour())
    }

    pub fn board_style(&self) -> BoardStyle {
        let charset = if self.format == Format::Unicode { Charset::Unicode } else { Charset::Ascii };
        BoardStyle { charset, colour: self.colour() }
    }

    /// Refuses to write to a file that is still to be read.
    pub fn ensure_apart_from(&self, input: &Input) -> Result<()> {
        match &self.file {
            Some(OutputFile { path, .. }) => {
                ensure!(!input.includes(path), "{} is also an input: write to another file", path.display());
            }
            None => ensure!(
                !Handle::stdout().is_ok_and(|stdout| input.includes_open(&stdout)),
                "standard output goes to a file that is also an input: write to another file"
            ),
        }
        Ok(())
    }

    /// Writes whole lines, at once and unbuffered. Ctrl+C waits for the last of them.
    pub fn write(&mut self, lines: &[u8]) -> Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        let Some(file) = &mut self.file else {
            let _whole_lines = interrupt::defer();
            let mut stdout = io::stdout().lock();
            return stdout.write_all(lines).and_then(|()| stdout.flush()).context("can't write the output");
        };
        file.write(lines).with_context(|| format!("can't write {}", file.path.display()))
    }

    /// Puts a plain file in its place, unless incomplete results would replace an older one.
    pub fn finish(&mut self, completeness: Completeness) -> Result<()> {
        let Some(OutputFile { path, target, open }) = self.file.take() else { return Ok(()) };
        let Some(target) = target else {
            // The reader of a named pipe waits until it has been opened and closed.
            let opened = open.map_or_else(|| File::options().append(true).open(&path), Ok);
            return opened.map(drop).with_context(|| format!("can't write {}", path.display()));
        };
        let has_content = target.metadata().is_ok_and(|old| old.len() > 0);
        if has_content && (completeness.is_cut_short || !completeness.has_result) {
            let reason =
                if completeness.has_result { "the results are not whole" } else { "there is no result" };
            status::tell(format_args!("{} is left as it was: {reason}", path.display()));
            return Ok(());
        }
        let Some(scratch) = open else { return Ok(()) };
        let _until_renamed = interrupt::defer();
        Staged::of_scratch(&target, scratch)
            .and_then(Staged::commit)
            .with_context(|| format!("can't write {}", path.display()))
    }
}

impl OutputFile {
    fn write(&mut self, lines: &[u8]) -> io::Result<()> {
        let file = match (&mut self.open, &self.target) {
            (Some(file), _) => file,
            (open, Some(target)) => open.insert(atomic_file::scratch_beside(target)?),
            // Appending keeps what a redirected `/dev/stdout` already holds.
            (open, None) => open.insert(File::options().append(true).open(&self.path)?),
        };
        let _whole_lines = interrupt::defer();
        file.write_all(lines)
    }
}

/// The format that the name of `path` asks for. A name that promises something other than text is refused.
fn format_of_extension(path: &Path) -> Result<Option<Format>> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let path = path.display();
    match extension.as_str() {
        "pdf" | "svg" | "png" => {
            bail!(
                "{path}: this command writes text. For a booklet, pipe its puzzles to `nonet print -o FILE`"
            )
        }
        "xlsx" | "xls" | "ods" => {
            bail!("{path}: this command writes text. For a spreadsheet, end the name in .csv")
        }
        "jsonl" | "ndjson" => Ok(Some(Format::Json)),
        extension => Ok(extension.parse().ok()),
    }
}
