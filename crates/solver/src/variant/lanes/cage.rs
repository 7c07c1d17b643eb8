//! Cells with different digits that are one of a list of sets: cages, renbans and nabners.

use std::borrow::Cow;
use std::ops::Range;

use fearless_simd::prelude::*;
use nonet_board::{ByCell, Cell, CellSet};

use super::digits::{if_single, only};
use super::houses::Rest;
use super::positions::{Board, Flags};
use crate::variant::cell_lists::padded;
use crate::variant::mask::{self, Mask};

#[derive(Clone, Debug)]
pub(super) struct Cage {
    sets: Cow<'static, [Mask]>,
    /// Its part of a list that all cages share, which spares each an allocation.
    overlaps: Range<usize>,
}

/// A house that has two or more of the cage's cells, and others.
#[derive(Clone, Debug)]
pub(super) struct Overlap {
    rest: Rest,
    /// For each cell of the cage, all ones unless it is in the house.
    outside: [Mask; 9],
}

impl Cage {
    /// There are at most nine cells. `houses_of` has a bit for each house that a cell is in.
    pub fn new(
        cells: CellSet,
        sets: Cow<'static, [Mask]>,
        houses: &[CellSet],
        houses_of: &ByCell<u64>,
        overlaps: &mut Vec<Overlap>,
    ) -> Self {
        let (mut once, mut twice, mut each) = (0, 0, [0; 9]);
        for (each, cell) in each.iter_mut().zip(cells) {
            *each = houses_of[cell];
            (twice, once) = (twice | once & *each, once | *each);
        }
        let overlap = |house: usize| Overlap {
            rest: padded(houses[house] - cells),
            outside: each.map(|houses| ((houses >> house & 1) as Mask).wrapping_sub(1)),
        };
        let first = overlaps.len();
        overlaps.extend(mask::bits(twice).filter(|&house| houses[house] != cells).map(overlap));
        Self { sets, overlaps: first..overlaps.len() }
    }

    /// Gives the lanes in which it can still be filled. A house holds `digits`.
    #[inline(always)]
    pub fn propagate<S: Simd>(
        &self,
        board: &mut Board<'_, S>,
        cells: &[Cell],
        overlaps: &[Overlap],
        digits: Mask,
    ) -> Flags<S> {
        let overlaps = &overlaps[self.overlaps.clone()];
        let (none, count) = (board.splat(0), cells.len().min(9));
        let (mut masks, mut singles, mut taken, mut clash) = ([none; 9], [none; 9], none, none);
        for index in 0..count {
            masks[index] = board.at(cells[index]);
            singles[index] = if_single::<S>(masks[index]);
            (clash, taken) = (clash | (taken & singles[index]), taken | singles[index]);
        }
        let (mut once, mut twice) = (none, none);
        for (mask, single) in masks.iter_mut().zip(singles).take(count) {
            *mask = *mask & !taken | single;
            (twice, once) = (twice | (once & *mask), once | *mask);
        }
        // A digit that a house has nowhere else must be in the cage.
        let mut forced = taken;
        for overlap in overlaps {
            forced |= board.union(&overlap.rest) ^ digits;
        }
        let (mut possible, mut optional, mut kept) = (none, none, [none; 9]);
        for &set in &*self.sets {
            let set = board.splat(set);
            let mut least = set;
            for &mask in &masks[..count] {
                least = least.min(mask & set);
            }
            let fits = (set & !once | forced & !set).simd_eq(0) & least.simd_ne(0);
            let live = only::<S>(fits, set);
            (possible, optional) = (possible | live, optional | only::<S>(fits, !set));
            // A cell that is the only place for a digit of the set holds no other.
            for (kept, mask) in kept.iter_mut().zip(masks).take(count) {
                *kept |= only::<S>((mask & !twice & set).simd_eq(0), live);
            }
        }
        for index in 0..count {
            masks[index] &= possible & !twice | kept[index];
            board.set(cells[index], masks[index]);
        }
        // A digit that every set has, and only in a house, leaves the rest of that house.
        for Overlap { rest, outside } in overlaps {
            let mut free = optional;
            for (&mask, &outside) in masks.iter().zip(outside).take(count) {
                free |= mask & outside;
            }
            board.keep_all(rest, free);
        }
        clash.simd_eq(0) & possible.simd_ne(0)
    }
}
