//! Naked and hidden pairs, triples and quads: as many cells of a house as digits, bound to each other.

use nonet_board::{CellSet, DigitSet, House, HouseSet};

use crate::conclusion::Conclusion;
use crate::description::Description;
use crate::flow::{CONTINUE, Flow};
use crate::masks::{choose, has_eliminations, pick, size_of, transpose};
use crate::pattern::Pattern;
use crate::scan::in_order;
use crate::words::{all, number};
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

/// As [`NakedSubset`], on any board: cells that all see each other, in a house or not.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NakedCells {
    pub(crate) cells: CellSet,
    digits: DigitSet,
}

/// As [`HiddenSubset`], in a house of any board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HiddenDigits {
    house: CellSet,
    cells: CellSet,
    digits: DigitSet,
}

pub(crate) fn naked(
    position: &Position,
    houses: HouseSet,
    size: usize,
    visit: &mut impl FnMut(NakedSubset) -> Flow,
) -> Flow {
    for house in in_order(houses) {
        let candidates = candidates_in(position, house);
        choose(&candidates, size, size, &mut |cells, digits| {
            if !has_eliminations(&candidates, cells, digits) {
                return CONTINUE;
            }
            visit(NakedSubset {
                house,
                cells: pick(house.members(), cells),
                digits: DigitSet::from_bits(digits),
            })
        })?;
    }
    CONTINUE
}

pub(crate) fn hidden(
    position: &Position,
    houses: HouseSet,
    size: usize,
    visit: &mut impl FnMut(HiddenSubset) -> Flow,
) -> Flow {
    for house in in_order(houses) {
        let places = transpose(&candidates_in(position, house));
        choose(&places, size, size, &mut |digits, cells| {
            if !has_eliminations(&places, digits, cells) {
                return CONTINUE;
            }
            visit(HiddenSubset {
                house,
                cells: pick(house.members(), cells),
                digits: DigitSet::from_bits(digits),
            })
        })?;
    }
    CONTINUE
}

/// Visits those of `size` cells, of which one is among `changed`.
pub(crate) fn naked_anywhere(
    position: &Position,
    size: usize,
    changed: CellSet,
    visit: &mut dyn FnMut(NakedCells) -> Flow,
) -> Flow {
    let mut among = position.bivalue();
    among |= if size > 2 { position.cells_of_size::<3>() } else { CellSet::EMPTY };
    among |= if size > 3 { position.cells_of_size::<4>() } else { CellSet::EMPTY };
    for cell in among & changed {
        among.remove(cell);
        let start = NakedCells { cells: cell.into(), digits: position.at(cell) };
        start.grow(position, among & position.peers(cell), [size - 1, size], visit)?;
    }
    CONTINUE
}

impl NakedCells {
    /// Adds `missing` cells of `among`, which see all of these, as long as they have no more than `size` digits.
    fn grow(
        self,
        position: &Position,
        mut among: CellSet,
        [missing, size]: [usize; 2],
        visit: &mut dyn FnMut(Self) -> Flow,
    ) -> Flow {
        if missing == 0 {
            let is_useful =
                position.common_peers(self.cells).intersects(position.cells_with_any(self.digits));
            return if is_useful { visit(self) } else { CONTINUE };
        }
        for cell in among {
            among.remove(cell);
            let grown = Self { cells: self.cells.with(cell), digits: self.digits | position.at(cell) };
            if size_of(grown.digits.bits()) <= size {
                grown.grow(position, among & position.peers(cell), [missing - 1, size], visit)?;
            }
        }
        CONTINUE
    }
}

pub(crate) fn hidden_anywhere(
    position: &Position,
    size: usize,
    changed: CellSet,
    visit: &mut impl FnMut(HiddenDigits) -> Flow,
) -> Flow {
    for &house in position.houses().iter().filter(|house| house.intersects(changed)) {
        let (open, mut candidates) = (house & position.unsolved(), [0; 9]);
        candidates.iter_mut().zip(open).for_each(|(mask, cell)| *mask = position.at(cell).bits());
        if candidates[size] == 0 {
            continue;
        }
        let places = transpose(&candidates);
        choose(&places, size, size, &mut |digits, cells| {
            if !has_eliminations(&places, digits, cells) {
                return CONTINUE;
            }
            let digits = DigitSet::from_bits(digits);
            visit(HiddenDigits { house, cells: position.cells_with_any(digits) & house, digits })
        })?;
    }
    CONTINUE
}

#[inline]
fn candidates_in(position: &Position, house: House) -> [u16; 9] {
    let members = house.members();
    std::array::from_fn(|index| position.at(members[index]).bits())
}

impl NakedSubset {
    /// The removals in the house where it was found, though its cells may share another.
    pub(crate) fn within_house(&self, position: &Position) -> Conclusion {
        Conclusion::remove_all(position, self.house.cells() - self.cells, self.digits)
    }
}

impl Pattern for NakedSubset {
    fn conclusion(&self, position: &Position) -> Conclusion {
        Conclusion::remove_all(position, self.cells.common_peers(), self.digits)
    }

    fn describe(&self, position: &Position) -> Description {
        NakedCells { cells: self.cells, digits: self.digits }.describe_in(position, Some(self.house.cells()))
    }
}

impl NakedCells {
    /// `group` is the house or the cage to look in, if the cells share one.
    fn describe_in(self, position: &Position, group: Option<CellSet>) -> Description {
        let (Self { cells, digits }, geometry) = (self, position.geometry());
        let mut eliminations = geometry.seeing(cells, position.cells_with_any(digits));
        let cleared: Vec<CellSet> =
            geometry.groups_with(cells).filter(|group| group.intersects(eliminations)).collect();
        cleared.iter().for_each(|&group| eliminations -= group);
        let rest = match eliminations.is_empty() {
            true => format!("the rest of {}", geometry.names(&cleared)),
            false => format!("a cell that sees {}", if cells.len() == 2 { "both" } else { "them all" }),
        };
        let description = Description::new(format!(
            "{} {}can hold only {}. These {count} cells use up those {count} digits, \
             which leaves none of them for {rest}.",
            all(cells),
            if group.is_some() { "" } else { "see each other, and " },
            all(digits),
            count = number(cells.len()),
        ));
        match group {
            Some(group) => description.look_in_groups(position, &[group]),
            None => description.look_at(all(cells), cells),
        }
        .groups(Role::Cover, position, &cleared)
        .candidates(Role::Base, position, cells, digits)
    }
}

impl Pattern for NakedCells {
    fn conclusion(&self, position: &Position) -> Conclusion {
        Conclusion::remove_all(position, position.common_peers(self.cells), self.digits)
    }

    fn describe(&self, position: &Position) -> Description {
        self.describe_in(position, position.geometry().groups_with(self.cells).next())
    }
}

impl Pattern for HiddenSubset {
    fn conclusion(&self, position: &Position) -> Conclusion {
        Conclusion::remove_all(position, self.cells, !self.digits)
    }

    fn describe(&self, position: &Position) -> Description {
        HiddenDigits { house: self.house.cells(), cells: self.cells, digits: self.digits }.describe(position)
    }
}

impl Pattern for HiddenDigits {
    fn conclusion(&self, position: &Position) -> Conclusion {
        Conclusion::remove_all(position, self.cells, !self.digits)
    }

    fn describe(&self, position: &Position) -> Description {
        let Self { house, cells, digits } = *self;
        Description::new(format!(
            "In {}, {} fit only in {}. These {count} digits fill those {count} cells, \
             which leaves no room there for any other.",
            position.geometry().name(house),
            all(digits),
            all(cells),
            count = number(cells.len()),
        ))
        .look_in_groups(position, &[house])
        .candidates(Role::Base, position, cells, digits)
    }
}
