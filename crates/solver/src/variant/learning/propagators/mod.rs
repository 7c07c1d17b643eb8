//! The propagators. Each strikes digits that its relation rules out, and fails on placed digits that break it.

pub(super) mod cases;
pub(super) mod combinations;
pub(super) mod counts;
pub(super) mod pairs;
pub(super) mod skyscraper;
mod small_sum;
pub(super) mod sum;

use fearless_simd::Simd;

use super::board::{Board, Propagated};
use crate::variant::cell_masks::Masks;
use crate::variant::mask::{self, Mask};

#[derive(Clone, Debug)]
pub(super) enum Propagator {
    Combinations(combinations::Combinations),
    Sum(sum::Sum),
    Cases(cases::Cases),
    Contains(counts::Contains),
    SameDigits(counts::SameDigits),
    Skyscraper(skyscraper::Skyscraper),
}

impl Propagator {
    #[inline(always)]
    pub fn propagate<S: Simd>(&self, board: &mut Board<'_, S>) -> Propagated {
        match self {
            Self::Combinations(combinations) => combinations.propagate(board),
            Self::Sum(sum) => sum.propagate(board),
            Self::Cases(cases) => cases.propagate(board),
            Self::Contains(contains) => contains.propagate(board),
            Self::SameDigits(groups) => groups.propagate(board),
            Self::Skyscraper(skyscraper) => skyscraper.propagate(board),
        }
    }

    /// Narrows `assumed` towards `position`, which this rules out, until it rules that out too. With no cause more
    /// exact than all of its cells, it gives `false`.
    #[inline(always)]
    pub fn blame<S: Simd>(&self, simd: S, position: &Masks, assumed: &mut Masks) -> bool {
        match self {
            Self::Combinations(combinations) => {
                combinations.blame(simd, position, assumed);
                true
            }
            Self::Sum(sum) => sum.blame(position, assumed),
            Self::Cases(_) => false,
            Self::Contains(contains) => contains.blame(simd, position, assumed),
            Self::SameDigits(groups) => groups.blame(simd, position, assumed),
            Self::Skyscraper(skyscraper) => {
                skyscraper.blame(simd, position, assumed);
                true
            }
        }
    }

    /// Of the digits that this struck from a cell, some that have one cause.
    #[inline(always)]
    pub fn with_one_cause(&self, struck: Mask, kept: Mask) -> Mask {
        match self {
            Self::Sum(_) if kept == 0 => mask::lowest(struck),
            Self::Sum(_) => {
                let (below, not_above) =
                    (struck & (mask::lowest(kept) - 1), struck & (mask::highest(kept) - 1));
                [below, not_above].into_iter().find(|&part| part != 0).unwrap_or(struck)
            }
            _ => struck,
        }
    }
}
