//! Pointing and claiming: a digit's places in one house all lie in another.

use nonet_board::{CellSet, Digit, House};

use crate::pattern::{CONTINUE, Conclusion, Flow, Pattern};
use crate::sketch::Sketch;
use crate::words::any;
use crate::{Position, Role};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Intersection {
    pub(crate) digit: Digit,
    /// The house whose places all lie in `cover`.
    pub(crate) base: House,
    pub(crate) cover: House,
    pub(crate) victims: CellSet,
}

pub(crate) fn pointing(position: &Position, visit: &mut impl FnMut(Intersection) -> Flow) -> Flow {
    find(position, &House::BOXES, &House::COLUMNS, visit)?;
    find(position, &House::BOXES, &House::ROWS, visit)
}

pub(crate) fn claiming(position: &Position, visit: &mut impl FnMut(Intersection) -> Flow) -> Flow {
    find(position, &House::COLUMNS, &House::BOXES, visit)?;
    find(position, &House::ROWS, &House::BOXES, visit)
}

fn find(
    position: &Position,
    bases: &[House; 9],
    covers: &[House; 9],
    visit: &mut impl FnMut(Intersection) -> Flow,
) -> Flow {
    for &base in bases {
        for &cover in covers {
            let shared = base.cells() & cover.cells() & position.unsolved();
            if shared.is_empty() {
                continue;
            }
            for digit in position.digits_in(shared) {
                let places = position.cells_with(digit) & base.cells();
                let victims = (position.cells_with(digit) & cover.cells()) - shared;
                if places.is_subset(shared) && !victims.is_empty() && places.len() >= 2 {
                    visit(Intersection { digit, base, cover, victims })?;
                }
            }
        }
    }
    CONTINUE
}

impl Pattern for Intersection {
    fn conclusion(&self, _: &Position) -> Conclusion {
        Conclusion::remove(self.victims, self.digit)
    }

    fn sketch(&self, position: &Position) -> Sketch {
        let Self { digit, base, cover, .. } = *self;
        let places = position.cells_with(digit) & base.cells();
        Sketch::new(format!(
            "In {base}, {digit} can only go in {}. Whichever it is, that is also the {digit} of {cover}, \
             so no other cell of {cover} can be {digit}.",
            any(places)
        ))
        .look_in(base)
        .houses(Role::Cover, cover)
        .candidates(Role::Base, position, places, digit)
    }
}
