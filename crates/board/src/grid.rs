use crate::{Cell, CellSet, Digit};

/// Any 81 cells, each blank or holding a digit. Nothing else is promised: digits may clash.
///
/// Grids compare in reading order, with a blank below 1. [`Display`](std::fmt::Display) and
/// [`FromStr`](std::str::FromStr) use the 81-character line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; 81]);

impl Grid {
    /// The grid with every cell blank.
    pub const EMPTY: Self = Self([0; 81]);

    /// Asks `digit` for each cell's content, in reading order.
    #[inline]
    pub fn from_fn(mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(Cell::ALL.map(|cell| digit(cell).map_or(0, Digit::get)))
    }

    /// The grid with these values in reading order, 0 for a blank. `None` if a value is over 9.
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Option<Self> {
        // Sixteen maxima and no early exit, so that the compiler checks many values at a time.
        let mut most = [0; 16];
        for chunk in values.as_chunks::<16>().0 {
            most.iter_mut().zip(chunk).for_each(|(most, &value)| *most = value.max(*most));
        }
        most.iter().fold(values[80] <= 9, |all, &most| all & (most <= 9)).then_some(Self(values))
    }

    /// The values in reading order, 0 for a blank.
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in `cell`.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Puts a digit in `cell`, or blanks it with `None`.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: impl Into<Option<Digit>>) {
        self.0[cell.index()] = digit.into().map_or(0, Digit::get);
    }

    /// Each filled cell with its digit, in reading order.
    #[inline]
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        Cell::ALL.iter().filter_map(|&cell| Some((cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    #[inline]
    pub fn filled(&self) -> CellSet {
        !self.blanks()
    }

    /// The cells that hold no digit.
    #[inline]
    pub fn blanks(&self) -> CellSet {
        self.cells_equal_to(0)
    }

    /// The cells that hold `digit`.
    #[inline]
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.cells_equal_to(digit.get())
    }

    /// Whether every cell holds a digit.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.blanks().is_empty()
    }

    /// Whether every cell holds a digit and none clash.
    pub fn is_solved(&self) -> bool {
        self.is_full() && self.conflicts().next().is_none()
    }

    /// This grid with every cell outside `cells` blank.
    #[must_use]
    pub fn restricted_to(&self, cells: CellSet) -> Self {
        let mut kept = Self::EMPTY;
        for cell in cells {
            kept.0[cell.index()] = self.0[cell.index()];
        }
        kept
    }

    /// Compares eight cells at a time, as the bytes of a word.
    #[inline]
    fn cells_equal_to(&self, value: u8) -> CellSet {
        const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
        const TOP_BITS: u64 = 0x80 * EACH_BYTE;
        // Multiplying by this gathers the top bit of each byte into the top byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;

        let mut bits = u128::from(self.0[80] == value) << 80;
        for (index, bytes) in self.0.as_chunks::<8>().0.iter().enumerate() {
            let differences = u64::from_le_bytes(*bytes) ^ (u64::from(value) * EACH_BYTE);
            let equal = (TOP_BITS - differences) & TOP_BITS;
            bits |= u128::from(equal.wrapping_mul(GATHER) >> 56) << (8 * index);
        }
        CellSet::from_bits(bits)
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}
