use std::fmt;

use nonet_board::Grid;

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// No solution.
    None,
    /// Exactly one.
    Unique,
    /// More than one.
    Multiple,
}

impl Verdict {
    pub(crate) const fn of_count(count: u64) -> Self {
        match count {
            0 => Self::None,
            1 => Self::Unique,
            _ => Self::Multiple,
        }
    }
}

/// Writes `none`, `unique` or `multiple`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::None => "none",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
        })
    }
}

/// A [`Verdict`] with its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// No solution.
    None,
    /// The only solution.
    Unique(Grid),
    /// The first of several, in reading order.
    Multiple(Grid),
}

impl Outcome {
    /// The only solution, or the first of several.
    pub const fn solution(&self) -> Option<&Grid> {
        match self {
            Self::None => None,
            Self::Unique(grid) | Self::Multiple(grid) => Some(grid),
        }
    }

    /// How many solutions there are.
    pub const fn verdict(&self) -> Verdict {
        match self {
            Self::None => Verdict::None,
            Self::Unique(_) => Verdict::Unique,
            Self::Multiple(_) => Verdict::Multiple,
        }
    }
}
