use crate::{Cell, CellSet};

/// The shape of a [`House`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// Nine cells side by side.
    Row,
    /// Nine cells one above the other.
    Column,
    /// A 3×3 square.
    Box,
}

/// Nine cells that hold each digit once. Houses are written `row 4`, `column 7` and `box 6`, counting from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

static MEMBERS: [[Cell; 9]; 27] = {
    let mut members = [[Cell::at(0); 9]; 27];
    let mut index = 0;
    while index < 27 * 9 {
        let (house, place) = (House::at(index / 9), index % 9);
        let position = house.position();
        let (row, column) = match house.kind() {
            HouseKind::Row => (position, place),
            HouseKind::Column => (place, position),
            HouseKind::Box => (position / 3 * 3 + place / 3, position % 3 * 3 + place % 3),
        };
        members[house.index()][place] = Cell::at(row * 9 + column);
        index += 1;
    }
    members
};

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 27 * 9 {
        cells[index / 9] = cells[index / 9].with(MEMBERS[index / 9][index % 9]);
        index += 1;
    }
    cells
};

impl House {
    /// The rows, then the columns, then the boxes.
    pub const ALL: [Self; 27] = Self::run_from(0);
    /// The rows, from the top.
    pub const ROWS: [Self; 9] = Self::run_from(0);
    /// The columns, from the left.
    pub const COLUMNS: [Self; 9] = Self::run_from(9);
    /// The boxes, in reading order.
    pub const BOXES: [Self; 9] = Self::run_from(18);

    /// The house at this place in [`House::ALL`], from 0 to 26.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 27 { Some(Self::at(index)) } else { None }
    }

    /// The place in [`House::ALL`], from 0 to 26.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Row,
            9..18 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// The place among the houses of its kind, from 0 to 8.
    #[inline]
    pub const fn position(self) -> usize {
        (self.0 % 9) as usize
    }

    /// The nine cells, as a set.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// The nine cells, in reading order.
    #[inline]
    pub const fn members(self) -> &'static [Cell; 9] {
        &MEMBERS[self.index()]
    }

    #[inline]
    pub(crate) const fn of_kind(kind: HouseKind, position: u8) -> Self {
        Self(kind as u8 * 9 + position)
    }

    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    const fn run_from<const N: usize>(first: usize) -> [Self; N] {
        let mut houses = [Self(0); N];
        let mut offset = 0;
        while offset < N {
            houses[offset] = Self::at(first + offset);
            offset += 1;
        }
        houses
    }
}
