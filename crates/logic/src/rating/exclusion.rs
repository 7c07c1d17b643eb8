//! Aligned exclusion, as the scale takes it: the first base by its last cell, then by the one before.
//!
//! The scale comes here only when no single or subset is left, and to triples only when no pair is. That rules out
//! most of the bases that a hint has to try.

use nonet_board::{ByDigit, Cell, CellSet, Digit, DigitSet};

use crate::pattern::Pattern;
use crate::scale::RatedStep;
use crate::scan::Scope;
use crate::techniques::aligned::{Aligned, may_eliminate, seeing_two};
use crate::{Position, Rule};

/// Starts from the candidate that would go. Two excluders must have its digit, as one would make a naked pair.
pub(super) fn pair(position: &Position, _: Scope) -> Option<RatedStep> {
    let bivalue = position.bivalue();
    let mut first: Option<[Cell; 2]> = None;
    for digit in Digit::ALL {
        let places = position.cells_with(digit);
        for loser in places & seeing_two(places & bivalue) {
            let mut barred = ByDigit::splat(CellSet::EMPTY);
            barred[digit] = loser.peers();
            for excluder in places & bivalue & loser.peers() {
                if let Some(left) = position.at(excluder).without(digit).first() {
                    barred[left] |= excluder.peers();
                }
            }
            let fillable = |digit| position.cells_with(digit) - barred[digit];
            let others = position.unsolved().without(loser);
            if let Some(other) =
                Digit::ALL.into_iter().map(fillable).fold(others, CellSet::difference).first()
            {
                let base = [loser.max(other), loser.min(other)];
                first = Some(first.map_or(base, |first| first.min(base)));
            }
        }
    }
    let base = CellSet::from(first?);
    let pair = Aligned { base, excluders: bivalue & base.common_peers() };
    Some(RatedStep::of(Rule::AlignedPairExclusion, pair.conclusion(position)))
}

/// One cell of the three must have at most three candidates, and see another.
pub(super) fn triple(position: &Position, scope: Scope) -> Option<RatedStep> {
    let small = position.bivalue() | position.cells_of_size::<3>();
    let before = |cell: Cell| CellSet::from_bits(CellSet::of(cell).bits() - 1) & position.unsolved();
    for last in position.unsolved() {
        for middle in before(last) & seeing_two(small & last.peers()) {
            let excluders = small & last.peers() & middle.peers();
            let mut firsts = (before(middle) & seeing_two(excluders)) - in_one_house_with(last, middle);
            if !scope.cells.intersects(excluders.with(last).with(middle)) {
                firsts &= scope.cells;
            }
            if !small.contains(last) && !small.contains(middle) {
                firsts &= small;
            }
            for first in firsts {
                let triple =
                    Aligned { base: [first, middle, last].into(), excluders: excluders & first.peers() };
                let digits = [position.at(first), position.at(middle), position.at(last)];
                if may_eliminate(digits, contested(position, triple.excluders, digits))
                    && triple.has_eliminations(position)
                    && (triple.base & small).iter().any(|cell| cell.peers().intersects(triple.base))
                {
                    return Some(RatedStep::of(Rule::AlignedTripleExclusion, triple.conclusion(position)));
                }
            }
        }
    }
    None
}

/// The cells that share exactly one house with both of these. The three would remove only what a subset there does.
#[inline]
fn in_one_house_with(one: Cell, other: Cell) -> CellSet {
    let shared = one.houses().into_iter().zip(other.houses());
    shared.fold(CellSet::EMPTY, |cells, (a, b)| cells ^ if a == b { a.cells() } else { CellSet::EMPTY })
}

/// The digits of those `excluders` that cells with these `digits` could empty.
#[inline]
fn contested(position: &Position, excluders: CellSet, digits: [DigitSet; 3]) -> DigitSet {
    let available = digits[0] | digits[1] | digits[2];
    let if_available = |own: DigitSet| own.bits() * u16::from(own.is_subset(available));
    DigitSet::from_bits(excluders.iter().fold(0, |all, cell| all | if_available(position.at(cell))))
}
