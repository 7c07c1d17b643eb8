//! XY-Wing and XYZ-Wing: a pivot and two pincers that it sees cannot all do without one digit.

use nonet_board::{Candidate, Cell, CellSet, Digit, DigitSet};

use crate::conclusion::Conclusion;
use crate::description::Description;
use crate::flow::{CONTINUE, Flow};
use crate::pairs::pairs;
use crate::pattern::Pattern;
use crate::words::{all, any};
use crate::{Position, Role, Strength, eureka};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wing {
    pub(crate) pivot: Cell,
    pub(crate) pincers: [Cell; 2],
    /// The digit that the pincers share.
    pub(crate) digit: Digit,
    pub(crate) eliminations: CellSet,
}

pub(crate) fn xy(position: &Position, visit: &mut impl FnMut(Wing) -> Flow) -> Flow {
    find(position, position.bivalue(), |one, other| one ^ other, visit)
}

pub(crate) fn xyz(position: &Position, visit: &mut impl FnMut(Wing) -> Flow) -> Flow {
    find(position, position.cells_of_size::<3>(), |one, other| one | other, visit)
}

/// `pivot_digits` gives the candidates that a pivot must have, from those of its pincers.
fn find(
    position: &Position,
    pivots: CellSet,
    pivot_digits: impl Fn(DigitSet, DigitSet) -> DigitSet,
    visit: &mut impl FnMut(Wing) -> Flow,
) -> Flow {
    let bivalue = position.bivalue();
    for pivot in pivots {
        let (mut share_one, mut share_two) = (CellSet::EMPTY, CellSet::EMPTY);
        for digit in position.at(pivot) {
            share_two |= share_one & position.cells_with(digit);
            share_one |= position.cells_with(digit);
        }
        // A pincer has all but one of the pivot's digits.
        let fitting = if bivalue.contains(pivot) { share_one - share_two } else { share_two };
        for pincers in pairs(position.peers(pivot) & bivalue & fitting) {
            let [one, other] = pincers.map(|pincer| position.at(pincer));
            if position.at(pivot) == pivot_digits(one, other)
                && let Some(digit) = (one & other).single()
            {
                let holders = CellSet::from(pincers).with(pivot) & position.cells_with(digit);
                let eliminations = position.common_peers(holders) & position.cells_with(digit);
                if !eliminations.is_empty() {
                    visit(Wing { pivot, pincers, digit, eliminations })?;
                }
            }
        }
    }
    CONTINUE
}

impl Wing {
    /// An XY-Wing is a chain of three cells. In an XYZ-Wing, the pivot and a pincer are an almost locked set.
    fn notation(&self, position: &Position) -> String {
        let Self { pivot, pincers: [first, last], digit, .. } = *self;
        let term = |digits: DigitSet, cells: CellSet| (digits.to_string(), cells);
        let [one, other] = [first, last].map(|pincer| position.at(pincer).without(digit));
        let start = [term(digit.into(), first.into()), term(one, first.into())];
        let rest = match position.at(pivot).contains(digit) {
            true => vec![term(one, [pivot, last].into()), (format!("{other}{digit}"), [pivot, last].into())],
            false => [(one, pivot), (other, pivot), (other, last), (digit.into(), last)]
                .map(|(digits, cell)| term(digits, cell.into()))
                .to_vec(),
        };
        eureka::chain(start.into_iter().chain(rest))
    }
}

impl Pattern for Wing {
    fn conclusion(&self, _: &Position) -> Conclusion {
        Conclusion::remove(self.eliminations, self.digit)
    }

    fn length(&self) -> usize {
        3
    }

    fn describe(&self, position: &Position) -> Description {
        let Self { pivot, pincers, digit, .. } = *self;
        let cells = CellSet::from(pincers).with(pivot);
        let holders = cells & position.cells_with(digit);
        let [one, other] = pincers.map(|pincer| position.at(pincer).without(digit));
        let mut description = Description::new(format!(
            "{pivot} is {}. If it is {one}, then {} must be {digit}. If it is {other}, then {} must be {digit}. \
             So one of {} is {digit}, and a cell that sees {} cannot be.",
            any(position.at(pivot)),
            pincers[0],
            pincers[1],
            all(holders),
            if holders == cells { "all three" } else { "both" },
        ))
        .look_at(format_args!("{pivot} and the two-candidate cells that it sees"), position.peers(pivot).with(pivot))
        .notation(self.notation(position))
        .candidates(Role::Pivot, position, pivot, DigitSet::ALL)
        .candidates(Role::Base, position, pincers, DigitSet::ALL);
        for pincer in pincers {
            for shared in position.at(pincer).without(digit) {
                description = description.link(
                    Strength::Weak,
                    Candidate::new(pivot, shared),
                    Candidate::new(pincer, shared),
                );
            }
        }
        description
    }
}
