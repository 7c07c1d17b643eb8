//! A full grid by elimination.
//!
//! Every cell starts with the digits 1 to 9. Draw a cell from those with the fewest candidates and one of its digits,
//! strike that digit from its peers, follow up singles, and start again when stuck.

use std::sync::LazyLock;

use nonet_board::{ByDigit, ByHouse, Cell, CellSet, Digit, DigitSet, Grid, House};

use crate::random::Random;

/// For each set of digits, how many it has and which.
static MEMBERS: LazyLock<Vec<(u8, [Digit; 9])>> = LazyLock::new(|| {
    let members = |set: DigitSet| {
        let mut digits = Digit::ALL;
        digits.iter_mut().zip(set).for_each(|(slot, digit)| *slot = digit);
        (set.len() as u8, digits)
    };
    (0..512).map(DigitSet::from_bits).map(members).collect()
});

/// For each cell its houses, which are quicker to look up than to work out.
static HOUSES: [[House; 3]; 81] = {
    let mut houses = [[House::ALL[0]; 3]; 81];
    let mut index = 0;
    while index < houses.len() {
        houses[index] = Cell::ALL[index].houses();
        index += 1;
    }
    houses
};

pub(crate) fn full_grid(random: &mut Random) -> Grid {
    loop {
        if let Some(grid) = Filling::new().finish(random) {
            return grid;
        }
    }
}

/// A grid on its way to being full.
struct Filling {
    grid: Grid,
    open: CellSet,
    /// The cells from which each digit has not been struck.
    places: ByDigit<CellSet>,
    /// Each cell's number of candidates in binary: `counts[i]` holds the cells whose bit `i` is set.
    counts: [CellSet; 4],
    /// The digits that each house still lacks.
    lacking: ByHouse<DigitSet>,
}

impl Filling {
    fn new() -> Self {
        Self {
            grid: Grid::EMPTY,
            open: CellSet::ALL,
            places: ByDigit::splat(CellSet::ALL),
            counts: [CellSet::ALL, CellSet::EMPTY, CellSet::EMPTY, CellSet::ALL],
            lacking: ByHouse::splat(DigitSet::ALL),
        }
    }

    /// `None` when stuck.
    fn finish(mut self, random: &mut Random) -> Option<Grid> {
        let members = &MEMBERS[..512];
        loop {
            while let Some(cell) = (self.open - self.counts[1] - self.counts[2] - self.counts[3]).first() {
                self.place(cell, self.candidates(cell).first()?);
            }
            if self.open.is_empty() {
                return Some(self.grid);
            }
            let mut fraction = random.fraction();
            let fewest = self.counts.iter().rfold(self.open, |cells, &more| or_else(cells - more, cells));
            let from_a_random_cell = CellSet::from_bits(u128::MAX << fraction.below(81));
            let cell = or_else(fewest & from_a_random_cell, fewest).first()?;
            let (count, digits) = &members[usize::from(self.candidates(cell).bits())];
            self.place(cell, digits[fraction.below(usize::from(*count))]);
        }
    }

    #[inline]
    fn candidates(&self, cell: Cell) -> DigitSet {
        HOUSES[cell.index()].iter().fold(DigitSet::ALL, |digits, &house| digits & self.lacking[house])
    }

    #[inline]
    fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, digit);
        self.open.remove(cell);
        for house in HOUSES[cell.index()] {
            self.lacking[house].remove(digit);
        }
        let mut borrow = self.places[digit] & cell.peers();
        self.places[digit] ^= borrow;
        for bit in &mut self.counts {
            *bit ^= borrow;
            borrow &= *bit;
        }
    }
}

/// `cells`, or `fallback` if there are none. Which it is can't be predicted, so this does not branch.
#[inline]
fn or_else(cells: CellSet, fallback: CellSet) -> CellSet {
    std::hint::select_unpredictable(cells.is_empty(), fallback, cells)
}
