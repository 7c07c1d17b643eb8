//! Singles, in houses and among other peers.

use fearless_simd::prelude::*;
use nonet_board::{Cell, CellSet};
use nonet_rules::Rules;

use super::digits::if_single;
use super::positions::{Board, Flags, Vector};
use crate::variant::mask::Mask;

/// What is left of a house without two cells or more.
pub(super) type Rest = [Cell; 7];

/// The houses that count for more than their singles. A word has a bit for each.
pub(super) fn first_64(rules: &Rules) -> &[CellSet] {
    &rules.houses()[..rules.houses().len().min(64)]
}

/// Applies naked and hidden singles to a house that holds `digits`. Gives the lanes in which it can still be filled.
/// The digits that have no place go into `missing`, unless that has some.
#[inline(always)]
pub(super) fn singles<S: Simd>(
    board: &mut Board<'_, S>,
    cells: &[Cell],
    digits: Mask,
    missing: &mut Vector<S>,
) -> Flags<S> {
    let none = board.splat(0);
    let (mut masks, mut singles) = ([none; 9], [none; 9]);
    let (mut once, mut twice, mut taken, mut clash) = (none, none, none, none);
    for (index, &cell) in cells.iter().enumerate().take(9) {
        let mask = board.at(cell);
        let single = if_single::<S>(mask);
        (masks[index], singles[index]) = (mask, single);
        (clash, taken) = (clash | (taken & single), taken | single);
        (twice, once) = (twice | (once & mask), once | mask);
    }
    for (index, &cell) in cells.iter().enumerate().take(9) {
        let hidden = masks[index] & !twice;
        board.set(cell, hidden.simd_eq(0).select(masks[index] & !taken | singles[index], hidden));
    }
    *missing = missing.simd_eq(0).select(once ^ digits, *missing);
    (clash | (once ^ digits)).simd_eq(0)
}

/// If `cell` has one digit, that leaves `peers`.
#[inline(always)]
pub(super) fn differ<S: Simd>(board: &mut Board<'_, S>, cell: Cell, peers: &[Cell]) {
    let others = !if_single::<S>(board.at(cell));
    for &peer in peers {
        board.keep(peer, others);
    }
}
