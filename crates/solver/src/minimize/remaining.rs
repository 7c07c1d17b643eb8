//! The clues that are left of a grid, and the short cuts that judge most of them without a search.

use nonet_board::{ByDigit, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet};

/// Whether a clue that has just been removed is needed.
pub(super) enum Need {
    /// The other clues show its digit as a single.
    No,
    /// Without it, two digits can change places.
    Yes,
    Unknown,
}

static HOUSES_OF: [HouseSet; 81] = {
    let mut sets = [HouseSet::EMPTY; 81];
    let mut index = 0;
    while index < sets.len() {
        let [block, row, column] = Cell::ALL[index].houses();
        sets[index] = HouseSet::of(block).with(row).with(column);
        index += 1;
    }
    sets
};

/// For every three houses in turn, the cells of each subset of them.
static CELLS_OF: [[CellSet; 8]; 9] = {
    let mut cells = [[CellSet::EMPTY; 8]; 9];
    let mut index = 0;
    while index < House::ALL.len() * 8 {
        let (house, subset) = (index / 8, index % 8);
        if subset >> (house % 3) & 1 == 1 {
            cells[house / 3][subset] = cells[house / 3][subset].union(House::ALL[house].cells());
        }
        index += 1;
    }
    cells
};

/// [`HouseSet::cells`] without its loop, whose length can't be predicted.
#[inline]
fn cells_of(houses: HouseSet) -> CellSet {
    let subset = |three: usize| CELLS_OF[three][(houses.bits() >> (3 * three) & 7) as usize];
    (0..9).fold(CellSet::EMPTY, |cells, three| cells | subset(three))
}

pub(super) struct Remaining {
    pub grid: Grid,
    pub cells: CellSet,
    /// Where each digit is in the solution, or among the clues of a grid with none or several.
    places: ByDigit<CellSet>,
    /// Whether `places` fills the board, without which a swap proves nothing.
    knows_solution: bool,
    /// The houses in which each digit is still a clue.
    shown: ByDigit<HouseSet>,
}

impl Remaining {
    pub fn new(grid: &Grid, solution: &Grid) -> Self {
        let (cells, places) = (grid.filled(), ByDigit::from_fn(|digit| solution.cells_with(digit)));
        let houses =
            |cells: CellSet| cells.iter().fold(HouseSet::EMPTY, |set, cell| set | HOUSES_OF[cell.index()]);
        let shown = ByDigit::from_fn(|digit| {
            if cells == CellSet::ALL { HouseSet::ALL } else { houses(places[digit] & cells) }
        });
        Self { grid: *grid, cells, places, knows_solution: solution.is_full(), shown }
    }

    #[inline]
    pub fn restore(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, digit);
        self.cells.insert(cell);
        self.shown[digit] |= HOUSES_OF[cell.index()];
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell, digit: Digit) -> Need {
        let houses = HOUSES_OF[cell.index()];
        let is_naked_single =
            self.shown.values().iter().fold(true, |all, shown| all & shown.intersects(houses));
        self.grid.set(cell, None);
        self.cells.remove(cell);
        self.shown[digit] -= houses;
        if is_naked_single {
            return Need::No;
        }

        let closed = self.cells | cells_of(self.shown[digit]);
        let elsewhere = !closed.with(cell);
        if cell.houses().iter().fold(false, |any, house| any | !house.cells().intersects(elsewhere)) {
            return Need::No;
        }

        // A swap puts this digit where the other is in each of the cell's houses, so none of those may be closed.
        let in_the_way = closed & cell.peers();
        let has_room = |other: Digit| u16::from(!self.places[other].intersects(in_the_way)) << other.index();
        let others = DigitSet::from_bits(Digit::ALL.into_iter().map(has_room).sum()).without(digit);
        if self.knows_solution && others.iter().any(|other| self.can_swap(cell, digit, other)) {
            Need::Yes
        } else {
            Need::Unknown
        }
    }

    /// Whether the cells of two digits that are linked to `cell`, house by house, are all blank.
    fn can_swap(&self, cell: Cell, digit: Digit, other: Digit) -> bool {
        let both = self.places[digit] | self.places[other];
        let beside_a_clue = cells_of(self.shown[digit] | self.shown[other]);
        let (mut waiting, mut reached) = (cell.peers() & both, (cell.peers() & both).with(cell));
        while !reached.intersects(beside_a_clue) {
            let Some(next) = waiting.first() else { return true };
            let linked = (next.peers() & both) - reached;
            reached |= linked;
            waiting = (waiting | linked).without(next);
        }
        false
    }
}
