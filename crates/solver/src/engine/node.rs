//! A position in the search.

use nonet_board::{ByDigit, Candidates, Cell, CellSet, Digit, Grid, House};

/// For each digit, the cells where it can still go. Band `b` takes bits `32b..32b + 30`, ten for each row:
/// nine cells and a guard that stays clear.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node(pub(super) [u128; 9]);

const fn bit_of(cell: usize) -> usize {
    cell / 27 * 32 + cell % 27 / 9 * 10 + cell % 9
}

const fn spread(cells: CellSet) -> u128 {
    let (mut bits, mut row) = (0, 0);
    while row < 9 {
        bits |= (cells.bits() >> (9 * row) & 511) << bit_of(9 * row);
        row += 1;
    }
    bits
}

static PEERS: [u128; 128] = {
    let (mut peers, mut cell) = ([0; 128], 0);
    while cell < 81 {
        peers[bit_of(cell)] = spread(Cell::ALL[cell].peers());
        cell += 1;
    }
    peers
};

impl Node {
    pub(crate) fn from_grid(grid: &Grid) -> Self {
        let blanks = grid.blanks();
        Self::from_marks(&ByDigit::from_fn(|digit| grid.cells_with(digit) | blanks).into())
    }

    pub(crate) fn from_marks(marks: &Candidates) -> Self {
        Self(Digit::ALL.map(|digit| spread(marks.cells_with(digit))))
    }

    pub(crate) fn to_grid(self) -> Grid {
        Grid::from_fn(|cell| Digit::from_index(self.lowest_digit(bit_of(cell.index()))))
    }

    fn lowest_digit(&self, bit: usize) -> usize {
        self.0.iter().position(|places| places >> bit & 1 == 1).unwrap_or(0)
    }

    /// The cells with at least two candidates, and with at least three.
    #[inline(always)]
    fn crowded(&self) -> (u128, u128) {
        let (mut one, mut two, mut three) = (0, 0, 0);
        for places in self.0 {
            three |= two & places;
            two |= one & places;
            one |= places;
        }
        (two, three)
    }

    #[inline(always)]
    fn split(self, digit: usize, bit: usize) -> [Self; 2] {
        let (mut with, mut without) = (Self(self.0.map(|places| places & !(1 << bit))), self);
        with.0[digit] = self.0[digit] & !PEERS[bit];
        without.0[digit] &= !(1 << bit);
        [with, without]
    }

    pub(crate) fn split_in_reading_order(self) -> Option<[Self; 2]> {
        let (open, _) = self.crowded();
        let bit = open.trailing_zeros() as usize;
        (open != 0).then(|| self.split(self.lowest_digit(bit), bit))
    }

    #[inline(always)]
    pub(super) fn branch(self) -> [Self; 2] {
        let (open, three) = self.crowded();
        let (mut pairs, mut best) = (open & !three, 0);
        if pairs == 0 {
            let houses = House::ALL.map(|house| spread(house.cells()) & open);
            let options = (0..9).flat_map(|digit| houses.map(|house| (digit, self.0[digit] & house)));
            let fewest =
                options.filter(|&(_, places)| places != 0).min_by_key(|(_, places)| places.count_ones());
            let (digit, places) = fewest.unwrap_or((0, 1));
            return self.split(digit, places.trailing_zeros() as usize);
        }
        while pairs != 0 {
            let bit = pairs.trailing_zeros();
            best = best.max((PEERS[bit as usize] & open).count_ones() << 7 | bit);
            pairs &= pairs - 1;
        }
        let bit = best as usize & 127;
        self.split(self.lowest_digit(bit), bit)
    }
}
