use nonet_board::{ByDigit, Candidate, Cell, CellSet, Digit, House};

use crate::argument::Span;

/// The number of a cell, or of a digit in a house. Exactly one of its candidates is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unit(u16);

/// For each cell, the units of its lowest digit, in 16 bits each so that one addition gives those of another.
/// A table of all digits would add 3 KiB to the gzipped site.
static LOWEST_UNITS: [u64; 81] = {
    let mut units = [0; 81];
    let mut index = 0;
    while index < 81 {
        let (cell, digit) = (Cell::ALL[index], Digit::ALL[0]);
        let [block, row, column] = cell.houses();
        units[index] = Unit::cell(cell).0 as u64
            | (Unit::house(block, digit).0 as u64) << 16
            | (Unit::house(row, digit).0 as u64) << 32
            | (Unit::house(column, digit).0 as u64) << 48;
        index += 1;
    }
    units
};

/// From one digit to the next, the cell's unit stays and each house's goes up by one.
const NEXT_DIGIT: u64 = 0x0001_0001_0001_0000;

impl Unit {
    /// How many of the units are cells. They come first.
    pub(super) const CELLS: usize = 81;
    pub(super) const COUNT: usize = Self::CELLS + 27 * 9;

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    pub(super) const fn cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    pub(super) const fn house(house: House, digit: Digit) -> Self {
        Self((Self::CELLS + house.index() * 9 + digit.index()) as u16)
    }

    /// The units of `candidate` in the order that a search takes them: cell, box, row, column.
    #[inline]
    pub(super) fn around(candidate: Candidate) -> [Self; 4] {
        let units = LOWEST_UNITS[candidate.cell.index()] + NEXT_DIGIT * candidate.digit.index() as u64;
        [0, 16, 32, 48].map(|shift| Self((units >> shift) as u16))
    }

    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn span(self) -> Span {
        match self.index().checked_sub(Self::CELLS) {
            None => Span::Cell(Cell::ALL[self.index()]),
            Some(index) => Span::House(House::ALL[index / 9], Digit::ALL[index % 9]),
        }
    }

    /// Adds all nine of the unit's candidates to `set`.
    pub(super) fn add_to(self, set: &mut ByDigit<CellSet>) {
        match self.span() {
            Span::Cell(cell) => set.values_mut().iter_mut().for_each(|cells| cells.insert(cell)),
            Span::House(house, digit) => set[digit] |= house.cells(),
        }
    }
}
