//! The order in which finders scan the houses, and the part of the board that has changed since a scan.

use nonet_board::{ByDigit, CellSet, Digit, DigitSet, House, HouseSet};

use crate::Position;
use crate::masks::{boxes_met, split};

/// The boxes, then the columns, then the rows.
pub(crate) const HOUSES: [House; 27] = {
    let mut houses = House::ALL;
    let mut index = 0;
    while index < 9 {
        houses[index] = House::BOXES[index];
        houses[index + 18] = House::ROWS[index];
        index += 1;
    }
    houses
};

/// The members of `houses` in the order of [`HOUSES`].
#[inline]
pub(crate) fn in_order(houses: HouseSet) -> impl Iterator<Item = House> {
    let bits = houses.bits();
    let (rows, columns, boxes) = (bits & 0o777, bits & 0o777 << 9, bits >> 18);
    HouseSet::from_bits(boxes | columns | rows << 18).iter().map(|place| HOUSES[place.index()])
}

/// The part of the board that is worth searching.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scope {
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
}

impl Scope {
    pub(crate) const ALL: Self = Self { cells: CellSet::ALL, digits: DigitSet::ALL };

    /// The houses of the cells.
    #[inline]
    pub(crate) fn houses(self) -> HouseSet {
        let masks = split(self.cells.bits());
        let rows: u32 = (0..9).map(|row| u32::from(masks[row] != 0) << row).sum();
        let band = |row: usize| masks[row] | masks[row + 1] | masks[row + 2];
        let bands = [band(0), band(3), band(6)];
        let columns = u32::from(bands[0] | bands[1] | bands[2]);
        let boxes: u32 = (0..3).map(|band| boxes_met(bands[band]) << (3 * band)).sum();
        HouseSet::from_bits(rows | columns << 9 | boxes << 18)
    }
}

/// Remembers the candidates at the last search, so that the next can pass over what is unchanged.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LastScan(ByDigit<CellSet>);

impl Default for LastScan {
    fn default() -> Self {
        Self::NEW
    }
}

impl LastScan {
    /// Before any scan, when everything counts as changed.
    pub(crate) const NEW: Self = Self(ByDigit::splat(CellSet::ALL));

    /// After a scan of `position`.
    pub(crate) fn after(position: &Position) -> Self {
        Self(ByDigit::from_fn(|digit| position.cells_with(digit)))
    }

    /// The cells and digits whose candidates have changed since the last search.
    #[inline]
    pub(crate) fn changes(&self, position: &Position) -> Scope {
        let (mut cells, mut digits) = (CellSet::EMPTY, 0);
        for digit in Digit::ALL {
            let changed = self.0[digit] ^ position.cells_with(digit);
            cells |= changed;
            digits |= u16::from(!changed.is_empty()) << digit.index();
        }
        Scope { cells, digits: DigitSet::from_bits(digits) }
    }
}
