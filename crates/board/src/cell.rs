use crate::{CellSet, House, HouseKind};

/// One of the 81 cells. Cells compare in reading order, and are written `r4c7`, counting from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        let [block, row, column] = cell.houses();
        peers[index] = block.cells().union(row.cells()).union(column.cells()).without(cell);
        index += 1;
    }
    peers
};

impl Cell {
    /// Every cell, in reading order.
    pub const ALL: [Self; 81] = {
        let mut cells = [Self(0); 81];
        let mut index = 0;
        while index < 81 {
            cells[index] = Self::at(index);
            index += 1;
        }
        cells
    };

    /// The cell in this row and column, both from 0 to 8.
    #[inline]
    pub const fn from_row_column(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self::at(row * 9 + column)) } else { None }
    }

    /// The cell at this place in reading order, from 0 to 80.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 81 { Some(Self::at(index)) } else { None }
    }

    /// The place in reading order, from 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row that holds this cell.
    #[inline]
    pub const fn row(self) -> House {
        House::of_kind(HouseKind::Row, self.0 / 9)
    }

    /// The column that holds this cell.
    #[inline]
    pub const fn column(self) -> House {
        House::of_kind(HouseKind::Column, self.0 % 9)
    }

    /// The 3×3 box that holds this cell (`box` is a keyword).
    #[inline]
    pub const fn block(self) -> House {
        House::of_kind(HouseKind::Box, self.0 / 27 * 3 + self.0 % 9 / 3)
    }

    /// The box, the row and the column that hold this cell.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        [self.block(), self.row(), self.column()]
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Whether `other` is another cell in one of this cell's houses.
    #[inline]
    pub const fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }

    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }
}
