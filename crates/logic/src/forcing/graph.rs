//! The candidates of a position, numbered, and the units that link them.

use std::ops::{Not, Range};

use nonet_board::{ByCell, ByDigit, Candidate};

use super::unit::Unit;
use crate::Position;
use crate::conclusion::Conclusion;

/// A candidate's number in a [`Graph`]. Numbers rise in reading order, then by digit.
pub(super) type Id = u16;

/// The statement that a candidate is true ("on") or false ("off").
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal(u16);

impl Literal {
    #[inline]
    pub(super) const fn on(id: Id) -> Self {
        Self(id * 2)
    }

    #[inline]
    pub(super) const fn off(id: Id) -> Self {
        Self(id * 2 + 1)
    }

    #[inline]
    pub(super) const fn id(self) -> Id {
        self.0 / 2
    }

    #[inline]
    pub(super) const fn is_on(self) -> bool {
        self.0.is_multiple_of(2)
    }

    /// A number below twice the graph's length.
    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// How many candidates a unit has, and the sum of their numbers. With one left, the sum is its number.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct UnitCount(u32);

impl UnitCount {
    const ONE: u32 = 1 << 16;

    #[inline]
    const fn with(self, id: Id) -> Self {
        Self(self.0 + Self::ONE + id as u32)
    }

    #[inline]
    pub(super) const fn without(self, id: Id) -> Self {
        Self(self.0.wrapping_sub(Self::ONE + id as u32))
    }

    #[inline]
    pub(super) const fn len(self) -> usize {
        (self.0 / Self::ONE) as usize
    }

    #[inline]
    pub(super) const fn single(self) -> Option<Id> {
        if self.len() == 1 { Some(self.0 as Id) } else { None }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Graph {
    candidates: Vec<Candidate>,
    ids: ByCell<ByDigit<Id>>,
    units: Vec<[Unit; 4]>,
    counts: [UnitCount; Unit::COUNT],
    members: [[Id; 9]; Unit::COUNT],
}

impl Default for Graph {
    fn default() -> Self {
        Self {
            candidates: Vec::with_capacity(256),
            ids: ByCell::splat(ByDigit::splat(0)),
            units: Vec::with_capacity(256),
            counts: [UnitCount::default(); Unit::COUNT],
            members: [[0; 9]; Unit::COUNT],
        }
    }
}

impl Graph {
    /// Makes this the graph of `position`, in the memory that it already has.
    pub(super) fn rebuild(&mut self, position: &Position) {
        self.candidates.clear();
        self.units.clear();
        self.counts.fill(UnitCount::default());
        for cell in position.unsolved() {
            for digit in position.at(cell) {
                self.add(Candidate::new(cell, digit));
            }
        }
    }

    #[inline]
    fn add(&mut self, candidate: Candidate) {
        let (id, units) = (self.candidates.len() as Id, Unit::around(candidate));
        self.candidates.push(candidate);
        self.units.push(units);
        self.ids[candidate.cell][candidate.digit] = id;
        for unit in units {
            let count = &mut self.counts[unit.index()];
            self.members[unit.index()][count.len()] = id;
            *count = count.with(id);
        }
    }

    /// The number of candidates.
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.candidates.len()
    }

    #[inline]
    pub(super) fn ids(&self) -> Range<Id> {
        0..self.len() as Id
    }

    #[inline]
    pub(super) fn candidate(&self, id: Id) -> Candidate {
        self.candidates[usize::from(id)]
    }

    /// The placement or the elimination that `literal` states.
    pub(super) fn conclusion(&self, literal: Literal) -> Conclusion {
        let candidate = self.candidate(literal.id());
        match literal.is_on() {
            true => Conclusion::Place(candidate),
            false => Conclusion::remove(candidate.cell.into(), candidate.digit),
        }
    }

    /// The number of `candidate`, which the position must have.
    #[inline]
    pub(super) fn id(&self, candidate: Candidate) -> Id {
        self.ids[candidate.cell][candidate.digit]
    }

    /// The cell, the box, the row and the column.
    #[inline]
    pub(super) fn units(&self, id: Id) -> [Unit; 4] {
        self.units[usize::from(id)]
    }

    #[inline]
    pub(super) fn counts(&self) -> &[UnitCount; Unit::COUNT] {
        &self.counts
    }

    /// The candidates of `unit`, rising.
    #[inline]
    pub(super) fn members(&self, unit: Unit) -> &[Id] {
        &self.members[unit.index()][..self.counts[unit.index()].len()]
    }

    /// The strong link of `id` in one of its units: the only other candidate there.
    #[inline]
    pub(super) fn partner(&self, id: Id, unit: Unit) -> Option<Id> {
        self.counts[unit.index()].without(id).single()
    }

    /// The strong links of `id` in those of its four units that `kinds` numbers.
    #[inline]
    pub(super) fn partners(&self, id: Id, kinds: Range<usize>) -> impl Iterator<Item = Id> {
        let units = self.units(id);
        kinds.filter_map(move |kind| self.partner(id, units[kind]))
    }

    /// The candidates of each of `units` that has just two.
    #[inline]
    pub(super) fn pairs(&self, units: impl Iterator<Item = Unit>) -> Vec<[Id; 2]> {
        // Writing each and keeping some avoids an unpredictable branch.
        let (mut pairs, mut count) = (vec![[0; 2]; Unit::COUNT + 1], 0);
        units.for_each(|unit| {
            let [one, other, ..] = self.members[unit.index()];
            pairs[count] = [one, other];
            count += usize::from(self.counts[unit.index()].len() == 2);
        });
        pairs.truncate(count);
        pairs
    }
}
