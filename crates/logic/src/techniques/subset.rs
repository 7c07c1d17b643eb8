//! Naked and hidden pairs, triples and quads: as many cells of a house as digits, bound to each other.

use nonet_board::{CellSet, DigitSet, House};

use crate::pattern::{CONTINUE, Conclusion, Flow, Pattern};
use crate::scan::{HOUSES, choose, pick};
use crate::sketch::Sketch;
use crate::words::{self, all, number};
use crate::{Position, Role};

/// Cells that can hold only `digits`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NakedSubset {
    pub(crate) house: House,
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
}

/// Digits that fit only in `cells`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HiddenSubset {
    pub(crate) house: House,
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
}

pub(crate) fn naked(position: &Position, size: usize, visit: &mut impl FnMut(NakedSubset) -> Flow) -> Flow {
    for house in roomy_houses(position, size) {
        let candidates = house.members().map(|cell| position.at(cell).bits());
        choose(&candidates, size, size, &mut |cells, digits| {
            let (cells, digits) = (pick(house.members(), cells), DigitSet::from_bits(digits));
            let has_victims = position.cells_with_any(digits).intersects(house.cells() - cells);
            if has_victims { visit(NakedSubset { house, cells, digits }) } else { CONTINUE }
        })?;
    }
    CONTINUE
}

pub(crate) fn hidden(position: &Position, size: usize, visit: &mut impl FnMut(HiddenSubset) -> Flow) -> Flow {
    for house in roomy_houses(position, size) {
        let mut places = [0; 9];
        for (index, &cell) in house.members().iter().enumerate() {
            for digit in position.at(cell) {
                places[digit.index()] |= 1 << index;
            }
        }
        choose(&places, size, size, &mut |digits, cells| {
            let (cells, digits) = (pick(house.members(), cells), DigitSet::from_bits(digits));
            let has_victims = position.digits_in(cells) != digits;
            if has_victims { visit(HiddenSubset { house, cells, digits }) } else { CONTINUE }
        })?;
    }
    CONTINUE
}

/// The houses with more than `size` unsolved cells.
fn roomy_houses(position: &Position, size: usize) -> impl Iterator<Item = House> {
    HOUSES.into_iter().filter(move |house| (house.cells() & position.unsolved()).len() > size)
}

impl Pattern for NakedSubset {
    fn conclusion(&self, position: &Position) -> Conclusion {
        Conclusion::remove_all(position, self.cells.common_peers(), self.digits)
    }

    fn sketch(&self, position: &Position) -> Sketch {
        let Self { house, cells, digits } = *self;
        let victims = position.cells_with_any(digits) - cells;
        let cleared =
            cells.common_houses().iter().filter(|house| house.cells().intersects(victims)).collect();
        Sketch::new(format!(
            "{} can hold only {}. These {count} cells use up all {count} digits, \
             which leaves none of them for the rest of {}.",
            all(cells),
            all(digits),
            words::houses(cleared),
            count = number(cells.len()),
        ))
        .look_in(house)
        .houses(Role::Cover, cleared)
        .candidates(Role::Base, position, cells, digits)
    }
}

impl Pattern for HiddenSubset {
    fn conclusion(&self, position: &Position) -> Conclusion {
        Conclusion::remove_all(position, self.cells, !self.digits)
    }

    fn sketch(&self, position: &Position) -> Sketch {
        let Self { house, cells, digits } = *self;
        Sketch::new(format!(
            "In {house}, {} fit only in {}. These {count} digits fill all {count} cells, \
             which leaves no room there for any other.",
            all(digits),
            all(cells),
            count = number(cells.len()),
        ))
        .look_in(house)
        .candidates(Role::Base, position, cells, digits)
    }
}
