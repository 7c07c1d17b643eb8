use std::num::NonZeroU64;
use std::{fmt, io};

/// A place in an input. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    line: NonZeroU64,
    column: u32,
}

impl Place {
    #[inline]
    pub(crate) fn new(line: u64, column: usize) -> Self {
        Self {
            line: NonZeroU64::new(line).unwrap_or(NonZeroU64::MIN),
            column: u32::try_from(column).unwrap_or(u32::MAX),
        }
    }

    /// The line.
    pub const fn line(self) -> u64 {
        self.line.get()
    }

    /// The column.
    pub const fn column(self) -> usize {
        self.column as usize
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// A record, or the rest of the input, could not be read.
#[derive(Debug, thiserror::Error)]
#[error(
    "{}{}{cause}",
    sheet.as_ref().map(|sheet| format!("sheet {sheet:?}, ")).unwrap_or_default(),
    place.map(|place| format!("{place}: ")).unwrap_or_default()
)]
pub struct ReadError {
    sheet: Option<Box<str>>,
    place: Option<Place>,
    cause: Cause,
    fatal: bool,
}

impl ReadError {
    /// The error of one record.
    pub(crate) fn new(place: Place, cause: Cause) -> Self {
        Self { sheet: None, place: Some(place), cause, fatal: false }
    }

    /// An error that ends the input.
    pub(crate) fn fatal(place: impl Into<Option<Place>>, cause: Cause) -> Self {
        Self { sheet: None, place: place.into(), cause, fatal: true }
    }

    pub(crate) fn into_fatal(self) -> Self {
        Self { fatal: true, ..self }
    }

    #[cfg(all(feature = "csv", feature = "json"))]
    pub(crate) fn of_record_at(self, place: Place) -> Self {
        Self::new(place, self.cause)
    }

    pub(crate) fn with_cause(self, cause: Cause) -> Self {
        Self { cause, ..self }
    }

    #[cfg(feature = "workbook")]
    pub(crate) fn set_sheet(&mut self, name: &str) {
        /// Each error has a copy, and .ods sets no limit.
        const LONGEST: usize = 64;
        self.sheet.get_or_insert_with(|| name.chars().take(LONGEST).collect());
    }

    /// The name of the workbook's sheet that [`place`](Self::place) is in, with the row as its line.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// Where the trouble is. `None` if it is with the input as a whole.
    pub const fn place(&self) -> Option<Place> {
        self.place
    }

    /// What the trouble is.
    pub const fn cause(&self) -> &Cause {
        &self.cause
    }

    /// Whether this ends the input. If not, it stands for one record, and the reader goes on with the next.
    pub const fn is_fatal(&self) -> bool {
        self.fatal
    }
}

/// Why something could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// A character stands where a cell should.
    #[error("{0:?} is not a cell: a cell is 1 to 9, or '.' or '0' for a blank")]
    BadCharacter(char),
    /// A field or a value, of which this is the start, stands where a cell should.
    #[error("{0:?} is not a cell: a cell is 1 to 9, or a blank")]
    BadCell(String),
    /// A puzzle has this many cells.
    #[error("{0} cells, but a puzzle has 81")]
    CellCount(usize),
    /// A row of a grid has this many cells.
    #[error("a row of {0} cells, but a row has 9")]
    RowLength(usize),
    /// A grid has this many rows.
    #[error("a grid of {0} {rows}, but a puzzle has 9", rows = if *.0 == 1 { "row" } else { "rows" })]
    RowCount(usize),
    /// A puzzle has this many cells a side.
    #[error("a {0}×{0} puzzle, but only 9×9 can be read")]
    Size(usize),
    /// A puzzle has rules beyond the classic ones.
    #[error("a variant (such as diagonal, jigsaw or killer), but only classic Sudoku can be read")]
    Variant,
    /// A link holds its puzzle in a site's own code, or only points at it.
    #[error(
        "a link in a code that can't be read, or that only points at its puzzle: export the puzzle from its site as digits"
    )]
    PackedLink,
    /// A text in one of the notations for variants can't be used. Only a reader that is asked for variants says so.
    #[error("{0}")]
    BadVariant(crate::VariantError),
    /// A Tatham ID gives a seed.
    #[error(
        "a random seed, which only Solo can turn into a puzzle: use its game ID, which starts with \"3x3:\""
    )]
    Seed,
    /// A puzzle was taken for a number, and lost its later digits.
    #[error(
        "a spreadsheet has rounded this puzzle as a number, and its cells are lost: import the column as text"
    )]
    Rounded,
    /// The input is not what its format asks for. The text says how.
    #[error("{0}")]
    Malformed(String),
    /// The input could be read in two ways, and needs this [`Layout`](crate::Layout) or another.
    #[error("this could be read in two ways: name its format, such as {0}")]
    Ambiguous(crate::Layout),
    /// The input needs the crate's feature of this name.
    #[error("this needs the {0:?} feature of nonet-formats")]
    FeatureOff(&'static str),
    /// The input is not text.
    #[error("binary data, but puzzles are read from text: save a spreadsheet as CSV, and unpack an archive")]
    Binary,
    /// The input ended without a record.
    #[error("no puzzle found")]
    NoPuzzle,
    /// The input is past a limit.
    #[error("{0}")]
    Limit(Limit),
    /// The input failed.
    #[error("{0}")]
    Io(io::Error),
}

/// A bound on input, which keeps the reader's memory small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// One line, or one string or tag of a document, may be 1 MiB.
    #[error("past the limit of 1 MiB for one line or value")]
    Line,
    /// One JSON or XML document may be 256 MiB.
    #[error("past the limit of 256 MiB for one document")]
    Document,
    /// A document may nest 32 levels deep.
    #[error("past the limit of 32 levels of nesting")]
    Depth,
    /// A workbook may unpack to 256 MiB.
    #[error("past the limit of 256 MiB for an unpacked workbook")]
    Workbook,
}

/// A record was read, but its file left room for doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Warning {
    /// An .sdx file writes a lone candidate as it writes a given. Such cells were read as givens.
    LoneCandidates,
    /// A full grid that completes the puzzle before it was taken for its solution, and left out.
    /// Only the first of an input is told.
    SolutionSkipped,
    /// A grid with all the digits of the one before it was taken for a player's progress on that.
    StateJoined,
    /// A line, a row or an object holds a second grid, which was left out. Only the first of an input is told.
    PuzzleSkipped,
    /// Empty rows or columns left open where a grid lies in its sheet. Any other place would give it a clash.
    PositionInferred,
    /// A puzzle has zeros beside its blanks and no 9, so its digits 0 to 8 were read as 1 to 9.
    CountedFromZero,
    /// Beside a puzzle's answer, a field of an unknown name holds a full grid. Only the first of an input is told.
    AnswerSkipped,
    /// A numbered row with a puzzle starts with `#`, and was taken for a comment. Only the first of an input is told.
    RowCommentedOut,
    /// Under a header, a row's number starts with `#`, as if it were commented out. It was read as a row. Only the
    /// first of an input is told.
    HashedRowRead,
    /// A `name: value` line among `name: puzzle` lines was taken for a remark. Only the first of an input is told.
    NamedLineSkipped,
    /// Lines of 81 cells could as well be the rows of grids side by side. Each was read as a puzzle. Only the first
    /// of an input is told.
    CouldBeSideBySide,
    /// Nine fields under names such as `col1` were read as a puzzle's columns, though a table may call any fields
    /// so. Only the first of an input is told.
    FieldsAreColumns,
    /// The labels of a grid's rows count down, as on a chessboard. The rows were read as they are drawn. Only the first
    /// of an input is told.
    RowsCountDown,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::LoneCandidates => {
                "an .sdx file cannot tell a lone candidate from a given, so each is read as a given"
            }
            Self::StateJoined => "a grid that continues the one before it is read as progress on that puzzle",
            Self::PuzzleSkipped => "a second grid in the same record is skipped",
            Self::PositionInferred => {
                "empty rows or columns leave open where this grid lies, so it is read where no digits clash"
            }
            Self::AnswerSkipped => "another field looks like an answer too, and is not judged",
            Self::CountedFromZero => "the digits are 0 to 8, and are read as 1 to 9",
            Self::RowCommentedOut => "a numbered row that starts with # is skipped as a comment",
            Self::HashedRowRead => "a row whose number starts with # is read, and not taken for a comment",
            Self::NamedLineSkipped => "a name without a puzzle among named puzzles is skipped as a remark",
            Self::CouldBeSideBySide => "each line is read as a puzzle, but these could be grids side by side",
            Self::FieldsAreColumns => "the fields are named as columns, and are read as the puzzle's columns",
            Self::RowsCountDown => {
                "the labels of the rows count down, and the rows are read as they are drawn"
            }
            Self::SolutionSkipped => {
                "a full grid that completes the puzzle before it is skipped as its solution"
            }
        })
    }
}
