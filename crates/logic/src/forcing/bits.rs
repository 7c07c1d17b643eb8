use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not};

use super::graph::Id;

/// Calls a function with the fewest `WORDS` that hold all the numbers of a graph.
macro_rules! with_words {
    ($graph:expr, $($function:ident)::+($($argument:expr),*)) => {
        match $graph.len() {
            // Each width is another copy of the search, which the site has no room for.
            0..=128 if !cfg!(nonet_small) => $($function)::+::<2>($($argument),*),
            0..=256 if !cfg!(nonet_small) => $($function)::+::<4>($($argument),*),
            _ => $($function)::+::<12>($($argument),*),
        }
    };
}

pub(super) use with_words;

/// A set of the numbers below `64 * WORDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub(super) fn of(id: Id) -> Self {
        Self(std::array::from_fn(|index| u64::from(usize::from(id / 64) == index) << (id % 64)))
    }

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

    #[inline]
    pub(super) fn remove(&mut self, id: Id) {
        self.0[usize::from(id / 64) % WORDS] &= !(1 << (id % 64));
    }

    /// Visits the members, rising.
    #[inline]
    pub(super) fn for_each(self, mut visit: impl FnMut(Id)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(index as Id * 64 + word.trailing_zeros() as Id);
                word &= word - 1;
            }
        }
    }
}

macro_rules! operator {
    ($operator:ident::$apply:ident) => {
        impl<const WORDS: usize> $operator for Bits<WORDS> {
            type Output = Self;

            #[inline]
            fn $apply(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| self.0[index].$apply(other.0[index])))
            }
        }
    };
}

operator!(BitAnd::bitand);
operator!(BitOr::bitor);
operator!(BitXor::bitxor);

impl<const WORDS: usize> BitOrAssign for Bits<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(std::array::from_fn(|index| !self.0[index]))
    }
}

impl<const WORDS: usize> FromIterator<Id> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = Id>>(ids: I) -> Self {
        let mut set = Self::EMPTY;
        ids.into_iter().for_each(|id| set.insert(id));
        set
    }
}
