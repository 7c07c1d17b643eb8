use std::ops::{BitAnd, BitOr, BitOrAssign};

use super::graph::Id;

/// A set of the numbers below `64 * WORDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub(super) fn insert(&mut self, id: Id) {
        self.0[usize::from(id / 64) % WORDS] |= 1 << (id % 64);
    }

    #[inline]
    pub(super) fn contains(&self, id: Id) -> bool {
        self.0[usize::from(id / 64) % WORDS] & 1 << (id % 64) != 0
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(super) fn first(&self) -> Option<Id> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index as Id * 64 + self.0[index].trailing_zeros() as Id)
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl<const WORDS: usize> BitOrAssign for Bits<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}
