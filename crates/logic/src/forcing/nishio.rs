//! Which places of a digit contradict themselves. Without the reasons, that is far quicker to find than to propagate.

use nonet_board::{Cell, CellSet, House, HouseSet};

/// Those of a digit's `places` from which hidden singles leave a house without it.
pub(super) fn failing_places(places: CellSet) -> CellSet {
    let houses: HouseSet = House::ALL.into_iter().filter(|house| house.cells().intersects(places)).collect();
    let (mut untried, mut failing) = (places, CellSet::EMPTY);
    while let Some(cell) = untried.first() {
        match forced_by(cell, places, houses) {
            // What follows from a place that holds up holds up too.
            Some(forced) => untried -= forced,
            None => {
                untried.remove(cell);
                failing.insert(cell);
            }
        }
    }
    failing
}

/// `start` and the hidden singles that follow from it, unless one of `houses` is left with no place.
fn forced_by(start: Cell, mut places: CellSet, mut houses: HouseSet) -> Option<CellSet> {
    let (mut forced, mut next) = (CellSet::EMPTY, Some(start));
    while let Some(cell) = next.take() {
        forced.insert(cell);
        places -= cell.peers();
        houses -= cell.houses().into();
        for house in houses {
            let left = places & house.cells();
            if left.is_empty() || left.single().is_some() {
                next = Some(left.first()?);
                break;
            }
        }
    }
    Some(forced)
}
