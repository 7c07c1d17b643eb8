use std::fmt;

use nonet_board::{Candidate, CellSet, Digit};

use crate::words::any;

/// An end of a [`Link`]: the statement that a digit is in one of some cells.
///
/// Most nodes have one cell. Those of a grouped chain or an almost locked set have several, all in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Node {
    digit: Digit,
    cells: CellSet,
}

impl Node {
    pub(crate) const fn new(cells: CellSet, digit: Digit) -> Self {
        Self { digit, cells }
    }

    /// The digit.
    pub const fn digit(self) -> Digit {
        self.digit
    }

    /// The cells.
    pub const fn cells(self) -> CellSet {
        self.cells
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self::new(cell.into(), digit)
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, any(self.cells))
    }
}

/// The kind of inference that a [`Link`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Strength {
    /// If the first node is false, the second is true. Usually drawn solid.
    Strong,
    /// If the first node is true, the second is false. Usually drawn dashed.
    Weak,
}

impl Strength {
    /// `strong` or `weak`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Strong => "strong",
            Self::Weak => "weak",
        }
    }
}

/// One inference of a chain.
///
/// In a Nishio, dynamic or nested chain, several strong links may lead to one node. It follows from them together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Link {
    from: Node,
    to: Node,
    strength: Strength,
}

impl Link {
    pub(crate) const fn new(from: Node, to: Node, strength: Strength) -> Self {
        Self { from, to, strength }
    }

    /// The premise.
    pub const fn from(self) -> Node {
        self.from
    }

    /// What follows from it.
    pub const fn to(self) -> Node {
        self.to
    }

    /// Whether the link is strong or weak.
    pub const fn strength(self) -> Strength {
        self.strength
    }
}
