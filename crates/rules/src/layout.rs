use nonet_board::{Cell, CellSet, DigitSet, House};

use crate::error::RulesError;

/// A board's size, and its regions: boxes, jigsaw pieces, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    size: usize,
    /// In the order of their first cells, then empty sets.
    regions: [CellSet; 9],
}

impl Layout {
    /// 9×9, with 3×3 boxes.
    pub const CLASSIC: Self = Self::tiled(3, 3);

    /// The usual board of a size: boxes that are 2×2, 3 wide and 2 tall, 4 wide and 2 tall, or 3×3. Sizes 5 and 7 have none.
    ///
    /// # Errors
    ///
    /// The size is not from 4 to 9.
    pub fn standard(size: usize) -> Result<Self, RulesError> {
        match standard_box(size) {
            Some((width, height)) => Self::boxes(width, height),
            None => Self::latin(size),
        }
    }

    /// A board with rows and columns only.
    ///
    /// # Errors
    ///
    /// The size is not from 4 to 9.
    pub fn latin(size: usize) -> Result<Self, RulesError> {
        match size {
            4..=9 => Ok(Self { size, regions: [CellSet::EMPTY; 9] }),
            _ => Err(RulesError::Size(size)),
        }
    }

    /// A board of size `width × height`, with boxes of that shape.
    ///
    /// # Errors
    ///
    /// The size is not from 4 to 9.
    pub fn boxes(width: usize, height: usize) -> Result<Self, RulesError> {
        Self::latin(width.saturating_mul(height)).map(|_| Self::tiled(width, height))
    }

    /// A board with any regions. They need not be connected.
    ///
    /// # Errors
    ///
    /// The size is not from 4 to 9, or the regions do not part the board into sets of that size.
    pub fn jigsaw(size: usize, regions: impl IntoIterator<Item = CellSet>) -> Result<Self, RulesError> {
        let mut layout = Self::latin(size)?;
        let mut regions: Vec<CellSet> = regions.into_iter().filter(|region| !region.is_empty()).collect();
        regions.sort_by_cached_key(|region| region.first().map_or(0, Cell::index));
        let mut covered = CellSet::EMPTY;
        for &region in &regions {
            if let Some(cell) = (region - layout.cells()).first() {
                return Err(RulesError::OffBoard { what: "a region".to_owned(), cell, size });
            }
            if let Some(cell) = (region & covered).first() {
                return Err(RulesError::RegionsOverlap(cell));
            }
            covered |= region;
        }
        if let Some(cell) = (layout.cells() - covered).first() {
            return Err(RulesError::NoRegion(cell));
        }
        for region in &regions {
            if let Some(cell) = region.first().filter(|_| region.len() != size) {
                return Err(RulesError::RegionSize { cell, cells: region.len(), size });
            }
        }
        layout.regions[..size].copy_from_slice(&regions);
        Ok(layout)
    }

    /// The number of rows, of columns and of digits.
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The cells of the board, which is the top left of the 9×9.
    pub const fn cells(&self) -> CellSet {
        BOARDS[self.size]
    }

    /// The digits from 1 to the size.
    pub const fn digits(&self) -> DigitSet {
        DigitSet::from_bits((1 << self.size) - 1)
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = CellSet> + use<> {
        self.cut(House::ROWS)
    }

    /// The columns, from the left.
    pub fn columns(&self) -> impl Iterator<Item = CellSet> + use<> {
        self.cut(House::COLUMNS)
    }

    /// The boxes or jigsaw pieces, in the order of their first cells.
    pub fn regions(&self) -> &[CellSet] {
        if self.regions[0].is_empty() { &[] } else { &self.regions[..self.size] }
    }

    /// The region that holds `cell`.
    pub fn region_of(&self, cell: Cell) -> Option<CellSet> {
        self.regions.into_iter().find(|region| region.contains(cell))
    }

    /// Whether this is [`Layout::standard`] of its size.
    pub fn is_standard(&self) -> bool {
        Self::standard(self.size) == Ok(*self)
    }

    fn cut(&self, houses: [House; 9]) -> impl Iterator<Item = CellSet> + use<> {
        let board = self.cells();
        houses.into_iter().take(self.size).map(move |house| house.cells() & board)
    }

    const fn tiled(width: usize, height: usize) -> Self {
        let mut layout = Self { size: width * height, regions: [CellSet::EMPTY; 9] };
        let mut index = 0;
        while index < layout.size {
            layout.regions[index] = rectangle(index / height * height, index % height * width, width, height);
            index += 1;
        }
        layout
    }
}

/// The cells of a board of each size.
const BOARDS: [CellSet; 10] = {
    let (mut boards, mut size) = ([CellSet::EMPTY; 10], 0);
    while size < 10 {
        boards[size] = rectangle(0, 0, size, size);
        size += 1;
    }
    boards
};

/// The width and height of the usual boxes of a size.
pub(crate) const fn standard_box(size: usize) -> Option<(usize, usize)> {
    match size {
        4 | 6 | 8 => Some((size / 2, 2)),
        9 => Some((3, 3)),
        _ => None,
    }
}

pub(crate) const fn rectangle(top: usize, left: usize, width: usize, height: usize) -> CellSet {
    let (mut bits, mut row) = (0, top);
    while row < top + height {
        bits |= ((1 << width) - 1) << (row * 9 + left);
        row += 1;
    }
    CellSet::from_bits(bits)
}
