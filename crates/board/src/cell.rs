use crate::{CellSet, House, HouseKind};

/// One of the 81 cells. Cells compare in reading order, and are written `r4c7`, counting from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(Index);

macro_rules! index {
    ($($name:ident)+) => {
        /// As an enum it tells the compiler its range, so that indexing by a cell needs no check of bounds.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        enum Index {
            $($name),+
        }

        /// Padded to the bits of a set, so that looking one up needs no check either.
        const INDICES: [Index; 128] = {
            let mut indices = [Index::R1C1; 128];
            $(indices[Index::$name as usize] = Index::$name;)+
            indices
        };
    };
}

index! {
    R1C1 R1C2 R1C3 R1C4 R1C5 R1C6 R1C7 R1C8 R1C9
    R2C1 R2C2 R2C3 R2C4 R2C5 R2C6 R2C7 R2C8 R2C9
    R3C1 R3C2 R3C3 R3C4 R3C5 R3C6 R3C7 R3C8 R3C9
    R4C1 R4C2 R4C3 R4C4 R4C5 R4C6 R4C7 R4C8 R4C9
    R5C1 R5C2 R5C3 R5C4 R5C5 R5C6 R5C7 R5C8 R5C9
    R6C1 R6C2 R6C3 R6C4 R6C5 R6C6 R6C7 R6C8 R6C9
    R7C1 R7C2 R7C3 R7C4 R7C5 R7C6 R7C7 R7C8 R7C9
    R8C1 R8C2 R8C3 R8C4 R8C5 R8C6 R8C7 R8C8 R8C9
    R9C1 R9C2 R9C3 R9C4 R9C5 R9C6 R9C7 R9C8 R9C9
}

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
        let mut cells = [Self::at(0); 81];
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
        House::of_kind(HouseKind::Row, self.0 as u8 / 9)
    }

    /// The column that holds this cell.
    #[inline]
    pub const fn column(self) -> House {
        House::of_kind(HouseKind::Column, self.0 as u8 % 9)
    }

    /// The 3×3 box that holds this cell (`box` is a keyword).
    #[inline]
    pub const fn block(self) -> House {
        House::of_kind(HouseKind::Box, self.0 as u8 / 27 * 3 + self.0 as u8 % 9 / 3)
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
        Self(INDICES[index % 128])
    }
}
