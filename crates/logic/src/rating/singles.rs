//! Hidden singles that cannot raise the rating. Their order makes no difference, so they are placed without steps.

use nonet_board::{Candidate, CellSet, DigitSet, House};

use crate::{Position, Score};

/// The score of a hidden single in a box.
pub(super) const IN_BOX: Score = Score::from_tenths(12);
/// The score of one in a row or a column.
pub(super) const IN_LINE: Score = Score::from_tenths(15);

/// Places hidden singles that score no more than `rating` until none is left. At first, only `digits` may have any.
pub(super) fn place_all(position: &mut Position, mut digits: DigitSet, rating: Score) {
    while rating >= IN_BOX && !digits.is_empty() {
        for digit in std::mem::take(&mut digits) {
            for cell in alone(position.cells_with(digit), rating >= IN_LINE) {
                digits |= position.at(cell);
                position.place(Candidate::new(cell, digit));
            }
        }
    }
}

/// Those of `places` that are alone in their box, or `with_lines` in any house.
#[inline]
fn alone(places: CellSet, with_lines: bool) -> CellSet {
    const BOX_STARTS: u128 = 0o111_000_000_111_000_000_111;
    let [row, column, block] = [House::ROWS[0].cells(), House::COLUMNS[0].cells(), House::BOXES[0].cells()];
    let cells = Tally { once: places.bits(), twice: 0 };
    // A house's tally ends up in its first cell, and a product spreads it over the house.
    let mut crowded = (cells.fold(9).fold(1).twice & BOX_STARTS) * block.bits();
    if with_lines {
        crowded &= (cells.fold(9).fold(27).twice & row.bits()) * column.bits();
        crowded &= (cells.fold(1).fold(3).twice & column.bits()) * row.bits();
    }
    places - CellSet::from_bits(crowded)
}

/// For each cell, whether some group of cells that starts there has at least one place, and at least two.
#[derive(Clone, Copy)]
struct Tally {
    once: u128,
    twice: u128,
}

impl Tally {
    /// Joins each group with the next two, which are `stride` cells apart.
    #[inline]
    fn fold(self, stride: u32) -> Self {
        let Self { once, twice } = self;
        let (second, third) = (once >> stride, once >> (2 * stride));
        Self {
            once: once | second | third,
            twice: twice | twice >> stride | twice >> (2 * stride) | once & second | (once | second) & third,
        }
    }
}
