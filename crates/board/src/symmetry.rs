use std::fmt;
use std::str::FromStr;

use crate::notation::or_expected;
use crate::{Cell, CellSet, ParseNameError};

/// A way in which the pattern of a puzzle's clues maps onto itself. The digits play no part.
///
/// ```
/// use nonet_board::{Cell, Symmetry};
///
/// let symmetry: Symmetry = "rotate90".parse()?;
/// let group = symmetry.group_of("r1c2".parse::<Cell>()?);
/// assert_eq!(group.to_string(), "r1c2 r2c9 r8c1 r9c8");
/// assert!(Symmetry::Rotate180.holds_for(group));
/// assert!(!Symmetry::Mirror.holds_for(group));
/// # Ok::<(), nonet_board::ParseNameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Any pattern.
    None,
    /// A half turn.
    Rotate180,
    /// A quarter turn.
    Rotate90,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    Flip,
    /// Reflection in the diagonal from r1c1 to r9c9.
    Diagonal,
    /// Reflection in the diagonal from r1c9 to r9c1.
    Antidiagonal,
    /// Every turn and reflection of the square.
    Dihedral,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Rotate180,
        Self::Rotate90,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::Antidiagonal,
        Self::Dihedral,
    ];

    /// The name in lower case, such as `rotate180`. [`Display`](fmt::Display) and [`FromStr`] use it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotate180 => "rotate180",
            Self::Rotate90 => "rotate90",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
            Self::Antidiagonal => "antidiagonal",
            Self::Dihedral => "dihedral",
        }
    }

    /// `cell` and its images. In a symmetric puzzle they are all clues or all blank.
    pub fn group_of(self, cell: Cell) -> CellSet {
        let (row, column) = (cell.row().position(), cell.column().position());
        let half_turn = (8 - row, 8 - column);
        let (right_turn, left_turn) = ((column, 8 - row), (8 - column, row));
        let (mirror, flip) = ((row, 8 - column), (8 - row, column));
        let (diagonal, antidiagonal) = ((column, row), (8 - column, 8 - row));
        let images: &[(usize, usize)] = match self {
            Self::None => &[],
            Self::Rotate180 => &[half_turn],
            Self::Rotate90 => &[right_turn, half_turn, left_turn],
            Self::Mirror => &[mirror],
            Self::Flip => &[flip],
            Self::Diagonal => &[diagonal],
            Self::Antidiagonal => &[antidiagonal],
            Self::Dihedral => &[right_turn, half_turn, left_turn, mirror, flip, diagonal, antidiagonal],
        };
        images.iter().map(|&(row, column)| Cell::at(row * 9 + column)).chain([cell]).collect()
    }

    /// The board cut into groups, in the reading order of their first cells.
    pub fn groups(self) -> impl Iterator<Item = CellSet> + Clone {
        Cell::ALL.iter().filter_map(move |&cell| {
            let group = self.group_of(cell);
            (group.first() == Some(cell)).then_some(group)
        })
    }

    /// Whether `cells` map onto themselves.
    pub fn holds_for(self, cells: CellSet) -> bool {
        cells.iter().all(|cell| self.group_of(cell).is_subset(cells))
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let symmetry = Self::ALL.iter().find(|symmetry| symmetry.name().eq_ignore_ascii_case(text));
        let expected = "one of none, rotate180, rotate90, mirror, flip, diagonal, antidiagonal and dihedral";
        or_expected(symmetry.copied(), text, expected)
    }
}
