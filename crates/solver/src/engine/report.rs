//! What a kernel tells the search about its lanes.

use super::vector::MOST_BLOCKS;

/// The most nodes that a kernel takes at once: a bit each of the widest vector.
pub(super) const MOST_LANES: usize = 128 * MOST_BLOCKS;

/// Where the rules have left a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    /// The last round found a new single, so another may find more.
    Moving,
    /// It takes a guess to go on.
    Stalled,
    Solved,
    /// A cell has no candidate, or a digit has no place in some house.
    Dead,
}

/// A set of lanes. Walking each status's set in turn spares the search an unpredictable branch for each lane.
#[derive(Clone, Copy, Default)]
pub(super) struct LaneSet(pub [u64; MOST_LANES / 64]);

impl LaneSet {
    #[inline(always)]
    pub fn insert_if(&mut self, lane: usize, condition: bool) {
        self.0[lane / 64] |= u64::from(condition) << (lane % 64);
    }

    /// Inserts `first` plus each member of `lanes`, which must all fall in one word.
    #[inline(always)]
    pub fn insert_all(&mut self, first: usize, lanes: u64) {
        self.0[first / 64] |= lanes << (first % 64);
    }

    /// The members below `lanes`, highest first.
    #[inline(always)]
    pub fn below(self, lanes: usize) -> impl Iterator<Item = usize> {
        let mut word = lanes.div_ceil(64).saturating_sub(1);
        let mut bits = self.0[word] & u64::MAX.checked_shr((64 * (word + 1) - lanes) as u32).unwrap_or(0);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while bits == 0 {
                    word = word.checked_sub(1)?;
                    bits = self.0[word];
                }
                let bit = bits.ilog2() as usize;
                bits ^= 1 << bit;
                Some(64 * word + bit)
            },
        )
    }
}

/// The lanes that need the search's attention. Any other is still moving.
pub(super) struct Report {
    /// Stalled, with a guess from the kernel.
    pub guessed: LaneSet,
    /// Stalled, with the guess left to the search.
    pub stalled: LaneSet,
    pub solved: LaneSet,
    /// Solved or dead.
    pub ended: LaneSet,
}

impl Report {
    #[inline(always)]
    pub fn new() -> Self {
        let none = LaneSet::default();
        Self { guessed: none, stalled: none, solved: none, ended: none }
    }
}
