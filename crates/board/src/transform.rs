use crate::{ByCell, ByDigit, Cell, Digit, Grid};

/// The six orders of three things, rising.
pub(crate) const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A change that turns any puzzle into an equivalent one: it reorders the bands, the stacks and the lines within
/// each, may swap rows with columns, and renames the digits.
///
/// ```
/// use nonet_board::{Grid, Transform};
///
/// let grid: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let transform = Transform::from_number(0x9e37_79b9_7f4a_7c15);
/// let shuffled = transform.apply(&grid);
/// assert_ne!(shuffled, grid);
/// assert_eq!(shuffled.canonical(), grid.canonical());
/// assert_eq!(transform.inverse().apply(&shuffled), grid);
/// # Ok::<(), nonet_board::ParseGridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transform {
    cells: ByCell<Cell>,
    digits: ByDigit<Digit>,
}

impl Transform {
    /// How many transforms there are: 2 × 6⁸ × 9!.
    pub const COUNT: u64 = 1_218_998_108_160;

    /// The transform with this number, modulo [`Transform::COUNT`]. Number 0 changes nothing, and a random `u64`
    /// gives a random transform. The numbering is the same in every release.
    pub fn from_number(mut number: u64) -> Self {
        let mut choose = |options: usize| {
            let choice = number % options as u64;
            number /= options as u64;
            choice as usize
        };
        let transposed = choose(2) == 1;
        let [rows, columns] = [(); 2].map(|()| {
            let lines = ORDERS[choose(6)].map(|third| ORDERS[choose(6)].map(|line| third * 3 + line));
            std::array::from_fn::<_, 9, _>(|line| lines[line / 3][line % 3])
        });
        let mut digits = Digit::ALL;
        for place in 0..9 {
            digits.swap(place, place + choose(9 - place));
        }
        let cells = ByCell::from_fn(|cell| {
            let (row, column) = (rows[cell.row().position()], columns[cell.column().position()]);
            Cell::at(if transposed { column * 9 + row } else { row * 9 + column })
        });
        Self { cells, digits: digits.into() }
    }

    /// Where the content of `cell` goes.
    pub fn cell(&self, cell: Cell) -> Cell {
        self.cells[cell]
    }

    /// What `digit` becomes.
    pub fn digit(&self, digit: Digit) -> Digit {
        self.digits[digit]
    }

    /// The equivalent grid.
    pub fn apply(&self, grid: &Grid) -> Grid {
        let mut image = Grid::EMPTY;
        for (cell, digit) in grid.digits() {
            image.set(self.cell(cell), self.digit(digit));
        }
        image
    }

    /// The transform that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let mut inverse = *self;
        for (cell, &image) in self.cells.iter() {
            inverse.cells[image] = cell;
        }
        for (digit, &image) in self.digits.iter() {
            inverse.digits[image] = digit;
        }
        inverse
    }
}
