//! Where a command's results go, and in which format.

use std::env;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nonet_formats::{Encoder, Format};

use crate::input::Input;
use crate::interrupt;
use crate::names::one_of;

/// The formats that have room for results beside a puzzle.
const REPORT_FORMATS: &[Format] = &[Format::Line, Format::Grid, Format::Unicode, Format::Json, Format::Csv];

/// The output of a command that reports on puzzles.
#[derive(Debug, clap::Args)]
pub struct OutputArgs {
    /// How to write the results [default: by FILE's extension, else grid on a terminal and line in a pipe]
    #[arg(short, long, value_parser = one_of(REPORT_FORMATS, Format::name))]
    format: Option<Format>,
    /// Write to FILE instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// The output of a command that writes puzzles.
#[derive(Debug, clap::Args)]
pub struct PuzzleOutputArgs {
    /// How to write the puzzles [default: by FILE's extension, else grid on a terminal and line in a pipe]
    #[arg(short, long, value_parser = one_of(Format::ALL, Format::name))]
    format: Option<Format>,
    /// Write to FILE instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    pub fn open(&self) -> Output {
        Output::new(self.format, self.output.as_deref(), REPORT_FORMATS)
    }
}

impl PuzzleOutputArgs {
    pub fn open(&self) -> Output {
        Output::new(self.format, self.output.as_deref(), Format::ALL)
    }
}

/// Standard output or a file. The file is not touched until there is something to write.
#[derive(Debug)]
pub struct Output {
    format: Format,
    path: Option<PathBuf>,
    file: Option<File>,
    is_terminal: bool,
}

impl Output {
    fn new(format: Option<Format>, path: Option<&Path>, formats: &[Format]) -> Self {
        let path = path.filter(|path| *path != Path::new("-"));
        let is_terminal = path.is_none() && io::stdout().is_terminal();
        let format = format
            .or_else(|| format_of_extension(path?).filter(|format| formats.contains(format)))
            .unwrap_or(if is_terminal { Format::Grid } else { Format::Line });
        Self { format, path: path.map(Path::to_owned), file: None, is_terminal }
    }

    /// Standard output, for a command without `--format`.
    pub fn stdout() -> Self {
        Self::new(None, None, &[])
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// Whether escape codes are welcome.
    pub fn colour(&self) -> bool {
        let is_declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let is_dumb = env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
        self.is_terminal && !is_declined && !is_dumb
    }

    pub fn encoder(&self) -> Encoder<'static> {
        Encoder::new(self.format).colour(self.colour())
    }

    /// Refuses to write over what is still to be read.
    pub fn ensure_apart_from(&self, input: &Input) -> Result<()> {
        if let Some(path) = &self.path {
            ensure!(!input.includes(path), "{} is also an input: write to another file", path.display());
        }
        Ok(())
    }

    /// Writes whole lines, at once and unbuffered. Ctrl+C waits for the last of them.
    pub fn write(&mut self, lines: &[u8]) -> Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        let Some(path) = &self.path else {
            let _whole_lines = interrupt::defer();
            let mut stdout = io::stdout().lock();
            return stdout.write_all(lines).and_then(|()| stdout.flush()).context("can't write the output");
        };
        let failure = || format!("can't write {}", path.display());
        let file = match &mut self.file {
            Some(file) => file,
            None => self.file.insert(File::create(path).with_context(failure)?),
        };
        let _whole_lines = interrupt::defer();
        file.write_all(lines).with_context(failure)
    }
}

fn format_of_extension(path: &Path) -> Option<Format> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "jsonl" | "ndjson" => Some(Format::Json),
        extension => extension.parse().ok(),
    }
}
