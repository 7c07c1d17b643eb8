//! The digits that two cells may hold together.

use nonet_board::{ByDigit, Cell, DigitSet};

use super::mask::Mask;
use super::peers::Peers;

/// For each digit of one cell, the digits that another may hold.
pub(super) type Allowed = [Mask; 9];

/// A relation's table for two different cells, which peers narrow.
pub(super) fn allowed([a, b]: [Cell; 2], table: &ByDigit<DigitSet>, peers: &Peers) -> Allowed {
    let differ = Mask::from(peers.of(a).contains(b));
    std::array::from_fn(|digit| table.values()[digit].bits() & !(differ << digit))
}

/// The table from the second cell to the first.
pub(super) fn converse(allowed: Allowed) -> Allowed {
    let mut converse = [0; 9];
    for (first, seconds) in allowed.into_iter().enumerate() {
        for (second, firsts) in converse.iter_mut().enumerate() {
            *firsts |= (seconds >> second & 1) << first;
        }
    }
    converse
}

/// The union of every subset of `masks`.
pub(super) fn unions<const N: usize>(masks: &[Mask]) -> [Mask; N] {
    let mut unions = [0; N];
    for (bit, mask) in masks.iter().enumerate() {
        for subset in 0..1 << bit {
            unions[subset | 1 << bit] = unions[subset] | mask;
        }
    }
    unions
}
