//! Sets of sets of digits, and the ways to fill cells that all differ with one of them.

use std::array;
use std::ops::{BitAnd, BitOr};
use std::sync::LazyLock;

use nonet_board::{Cell, CellSet, Digit, DigitSet};

use super::clue::Options;

/// One bit for each of the 512 sets of digits, at the index that its own bits make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DigitSets([u64; 8]);

/// For each of the six lowest digits, the bits of a word whose sets lack it. The other three digits choose the word.
const LACKING: [u64; 6] = {
    let (mut masks, mut index) = ([0; 6], 0);
    while index < 6 {
        masks[index] = u64::MAX / ((1 << (1 << index)) + 1);
        index += 1;
    }
    masks
};

static BY_SUM: LazyLock<Vec<DigitSets>> = LazyLock::new(|| {
    let mut by_sum = vec![DigitSets::NONE; 46];
    for set in (0..512).map(DigitSet::from_bits) {
        let sum: usize = set.iter().map(|digit| digit.index() + 1).sum();
        by_sum[sum] = by_sum[sum] | DigitSets::of(set);
    }
    by_sum
});

impl DigitSets {
    pub(crate) const NONE: Self = Self([0; 8]);

    #[inline]
    pub(crate) fn of(set: DigitSet) -> Self {
        let (mut sets, index) = (Self::NONE, usize::from(set.bits() % 512));
        sets.0[index / 64] = 1 << (index % 64);
        sets
    }

    /// The sets, of any size, that add up to `sum`.
    #[inline]
    pub(crate) fn with_sum(sum: i32) -> Self {
        usize::try_from(sum).ok().and_then(|sum| BY_SUM.get(sum)).copied().unwrap_or(Self::NONE)
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Calls `visit` with each set.
    #[inline]
    pub(crate) fn for_each(self, mut visit: impl FnMut(DigitSet)) {
        for (high, mut word) in (0..).zip(self.0) {
            while word != 0 {
                visit(DigitSet::from_bits(64 * high + word.trailing_zeros() as u16));
                word &= word - 1;
            }
        }
    }

    /// The sets, those with the lowest digits first.
    pub(crate) fn list(self) -> Vec<DigitSet> {
        let sets = (0..512_u16).rev().map(|bits| DigitSet::from_bits(bits.reverse_bits() >> 7));
        sets.filter(|&set| !(self & Self::of(set)).is_empty()).collect()
    }

    /// Each set that lacks one of `digits`, with that digit added.
    #[inline]
    fn adding(self, digits: DigitSet) -> Self {
        let mut sets = Self::NONE;
        for index in digits.iter().map(Digit::index) {
            sets = sets
                | match index {
                    0..6 => Self(self.0.map(|word| (word & LACKING[index]) << (1 << index))),
                    6 => self.moved::<1, true>(),
                    7 => self.moved::<2, true>(),
                    _ => self.moved::<4, true>(),
                };
        }
        sets
    }

    /// Each set that has `digit`, with that digit removed.
    #[inline]
    fn removing(self, digit: Digit) -> Self {
        match digit.index() {
            index @ 0..6 => Self(self.0.map(|word| (word >> (1 << index)) & LACKING[index])),
            6 => self.moved::<1, false>(),
            7 => self.moved::<2, false>(),
            _ => self.moved::<4, false>(),
        }
    }

    /// Adds or removes the high digit that is `BIT` in a word's index.
    #[inline]
    fn moved<const BIT: usize, const ADDS: bool>(self) -> Self {
        Self(array::from_fn(|word| if (word & BIT != 0) == ADDS { self.0[word ^ BIT] } else { 0 }))
    }

    /// The sets that `cells` can hold if they all differ.
    pub(crate) fn held_by(options: &Options, cells: CellSet) -> Self {
        cells.iter().fold(Self::of(DigitSet::EMPTY), |sets, cell| sets.adding(options[cell]))
    }

    /// As [`Self::fit`], but it removes only the digits that none of the fitting sets has. False if there is no such set.
    pub(crate) fn limit(self, options: &mut Options, cells: CellSet) -> bool {
        let (fitting, mut used) = (self & Self::held_by(options, cells), DigitSet::EMPTY);
        fitting.for_each(|set| used |= set);
        cells.iter().for_each(|cell| options[cell] &= used);
        !fitting.is_empty()
    }

    /// Keeps the options with which `cells`, all different, hold one of these sets. Gives the sets that they can hold.
    pub(crate) fn fit(self, options: &mut Options, cells: CellSet) -> Self {
        let (mut settled, mut open, mut count) = (DigitSet::EMPTY, [Cell::ALL[0]; 9], 0);
        for cell in cells {
            match options[cell].single() {
                Some(digit) if settled.contains(digit) => return Self::NONE,
                Some(digit) => settled.insert(digit),
                None if count == open.len() => return Self::NONE,
                None => (open[count], count) = (cell, count + 1),
            }
        }
        // What the cells before each open one can hold.
        let (mut before, mut held) = ([Self::NONE; 9], Self::of(settled));
        for (sets, &cell) in before.iter_mut().zip(&open[..count]) {
            (*sets, held) = (held, held.adding(options[cell] - settled));
        }
        let fitting = held & self;
        if fitting.is_empty() {
            return fitting;
        }
        let mut wanted = fitting;
        for (&sets, &cell) in before.iter().zip(&open[..count]).rev() {
            let (mut earlier, mut kept) = (Self::NONE, DigitSet::EMPTY);
            for digit in options[cell] - settled {
                let rest = wanted.removing(digit) & sets;
                if !rest.is_empty() {
                    kept.insert(digit);
                    earlier = earlier | rest;
                }
            }
            (options[cell], wanted) = (kept, earlier);
        }
        fitting
    }
}

impl BitAnd for DigitSets {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for DigitSets {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
