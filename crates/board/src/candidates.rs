use std::fmt;
use std::ops::BitAnd;

use crate::{ByDigit, Cell, CellSet, Digit, DigitSet, Grid};

/// One digit in one cell. Candidates compare in reading order, then by digit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

/// The digits that each cell may hold: pencil marks, or any other set of [`Candidate`]s.
///
/// A placed digit is its cell's only candidate.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Candidates(ByDigit<CellSet>);

impl Candidates {
    /// No digit in any cell.
    pub const EMPTY: Self = Self(ByDigit::splat(CellSet::EMPTY));
    /// Every digit in every cell.
    pub const ALL: Self = Self(ByDigit::splat(CellSet::ALL));

    /// The obvious candidates: a filled cell has its digit, and a blank has those that no peer holds.
    pub fn from_grid(grid: &Grid) -> Self {
        let blanks = grid.blanks();
        Self(ByDigit::from_fn(|digit| {
            let placed = grid.cells_with(digit);
            placed | placed.iter().fold(blanks, |open, cell| open - cell.peers())
        }))
    }

    /// Asks `digits` for each cell's candidates, in reading order.
    pub fn from_fn(mut digits: impl FnMut(Cell) -> DigitSet) -> Self {
        let in_cell = |cell| digits(cell).iter().map(move |digit| Candidate::new(cell, digit));
        Cell::ALL.into_iter().flat_map(in_cell).collect()
    }

    /// The digits that `cell` may hold.
    #[inline]
    pub fn at(&self, cell: Cell) -> DigitSet {
        let bit = |digit: Digit| u16::from(self.contains(cell, digit)) << digit.index();
        DigitSet::from_bits(Digit::ALL.into_iter().map(bit).sum())
    }

    /// The cells that may hold `digit`.
    #[inline]
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.0[digit]
    }

    /// Whether `cell` may hold `digit`.
    #[inline]
    pub fn contains(&self, cell: Cell, digit: Digit) -> bool {
        self.0[digit].contains(cell)
    }

    /// Allows `digit` in `cell`.
    #[inline]
    pub fn insert(&mut self, cell: Cell, digit: Digit) {
        self.0[digit].insert(cell);
    }

    /// Strikes `digit` from `cell`.
    #[inline]
    pub fn remove(&mut self, cell: Cell, digit: Digit) {
        self.0[digit].remove(cell);
    }

    /// Replaces the candidates of `cell`.
    #[inline]
    pub fn set(&mut self, cell: Cell, digits: DigitSet) {
        for digit in Digit::ALL {
            if digits.contains(digit) { self.insert(cell, digit) } else { self.remove(cell, digit) }
        }
    }

    /// Makes `digit` the only candidate of `cell`, and strikes it from the cell's peers.
    #[inline]
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.set(cell, digit.into());
        self.0[digit] -= cell.peers();
    }

    /// The grid of the cells that have exactly one candidate.
    pub fn singles(&self) -> Grid {
        Grid::from_fn(|cell| self.at(cell).single())
    }

    /// The number of candidates in all cells together.
    pub fn len(&self) -> usize {
        self.0.values().iter().map(|cells| cells.len()).sum()
    }

    /// Whether no cell has a candidate.
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// Every candidate, in reading order and then by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone {
        Cell::ALL.iter().flat_map(|&cell| self.at(cell).iter().map(move |digit| Candidate::new(cell, digit)))
    }
}

impl From<ByDigit<CellSet>> for Candidates {
    #[inline]
    fn from(places: ByDigit<CellSet>) -> Self {
        Self(places)
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        for Candidate { cell, digit } in candidates {
            set.insert(cell, digit);
        }
        set
    }
}

impl BitAnd for Candidates {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(ByDigit::from_fn(|digit| self.0[digit] & other.0[digit]))
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(Cell::ALL.map(|cell| self.at(cell))).finish()
    }
}
