//! The 81-character line.

use std::fmt;
use std::str::FromStr;

use crate::{Cell, Digit, Grid};

/// Why a text is not a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// A character is neither a cell nor white space.
    #[error("character {position} is {found:?}, but a cell is 1 to 9, or '.' or '0' for a blank")]
    #[non_exhaustive]
    BadCharacter {
        /// Its place in the text, in characters from 1.
        position: usize,
        /// The character.
        found: char,
    },
    /// The text ends before the last cell.
    #[error("the text ends at character {position} with {cells} cells, but a grid has 81")]
    #[non_exhaustive]
    TooShort {
        /// The place just past the end, in characters from 1.
        position: usize,
        /// How many cells there were.
        cells: usize,
    },
    /// The text goes on after the last cell.
    #[error("character {position} is an 82nd cell, but a grid has 81")]
    #[non_exhaustive]
    TooLong {
        /// The place of the first cell too many, in characters from 1.
        position: usize,
    },
}

impl ParseGridError {
    /// Where the trouble is, in characters from 1.
    pub const fn position(&self) -> usize {
        match *self {
            Self::BadCharacter { position, .. }
            | Self::TooShort { position, .. }
            | Self::TooLong { position } => position,
        }
    }
}

impl Grid {
    /// Reads exactly 81 cells, with `.` or `0` for blanks. This is the fast path for files: where it gives
    /// `None`, [`str::parse`] tells why.
    #[inline]
    pub fn from_line(line: &[u8; 81]) -> Option<Self> {
        let mut values = [0; 81];
        for (value, &byte) in values.iter_mut().zip(line) {
            *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        }
        Self::from_values(values)
    }

    /// The 81 ASCII characters, with `.` for blanks.
    #[inline]
    pub fn to_line(&self) -> [u8; 81] {
        let mut line = [0; 81];
        for (byte, &value) in line.iter_mut().zip(self.values()) {
            *byte = if value == 0 { b'.' } else { b'0' + value };
        }
        line
    }
}

/// Reads 81 cells, with `.` or `0` for blanks. White space is skipped, so a grid may be drawn as nine rows.
impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        if let Some(grid) = text.as_bytes().try_into().ok().and_then(Self::from_line) {
            return Ok(grid);
        }
        let mut grid = Self::EMPTY;
        let mut cells = 0;
        for (position, found) in (1..).zip(text.chars()).filter(|(_, found)| !found.is_whitespace()) {
            let digit = Digit::from_char(found);
            if digit.is_none() && !matches!(found, '.' | '0') {
                return Err(ParseGridError::BadCharacter { position, found });
            }
            grid.set(Cell::from_index(cells).ok_or(ParseGridError::TooLong { position })?, digit);
            cells += 1;
        }
        if cells < 81 {
            return Err(ParseGridError::TooShort { position: text.chars().count() + 1, cells });
        }
        Ok(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.to_line()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
