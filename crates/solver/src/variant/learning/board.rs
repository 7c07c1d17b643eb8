//! The position while propagators work on it.

use fearless_simd::{prelude::*, u16x8, u16x16, u64x2};
use nonet_board::{Cell, CellSet};

use super::peer_lanes::PeerLanes;
use crate::variant::cell_masks::{Masks, Vectors};
use crate::variant::mask::Mask;

/// No solution is left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conflict;

pub(super) type Propagated = Result<(), Conflict>;

pub(super) struct Board<'a, S: Simd> {
    pub simd: S,
    pub masks: Masks,
    /// The cells whose digit has not yet left their peers. When a propagator starts, those with several candidates.
    pub open: CellSet,
    pub peers: &'a PeerLanes,
    /// Whether a candidate has been struck since the last step of the trail.
    pub changed: bool,
}

impl<S: Simd> Board<'_, S> {
    #[inline(always)]
    pub fn at(&self, cell: Cell) -> Mask {
        self.masks[cell]
    }

    /// Strikes every digit of `cell` but those in `keep`. It has no branch, so an empty cell is noticed later.
    #[inline(always)]
    pub fn keep(&mut self, cell: Cell, keep: Mask) {
        self.changed |= self.at(cell) & !keep != 0;
        self.masks[cell] &= keep;
    }

    /// Each of `digits` must be in `cells` and has a place there, so it leaves whatever sees all those places.
    #[inline(never)]
    pub fn point(&mut self, cells: &[Cell], digits: Mask) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let mut struck = Vectors::splat(self.simd, digits);
                for &cell in cells {
                    struck = struck
                        - (Vectors::splat(self.simd, self.at(cell)) - self.peers.lanes(self.simd, cell));
                }
                let masks = self.masks.load(self.simd);
                if (masks & struck).any() {
                    self.masks = (masks - struck).store();
                    self.changed = true;
                }
            },
        )
    }
}

/// The digits that are in any lane.
#[inline(always)]
pub(super) fn union<S: Simd>(lanes: u16x16<S>) -> Mask {
    let (low, high) = lanes.token().split_u16x16(lanes);
    let words: u64x2<S> = (low | high).bitcast();
    let word = words[0] | words[1];
    let half = word | word >> 32;
    (half | half >> 16) as Mask
}

/// The union of each of four vectors, in fewer steps than one at a time.
#[inline(always)]
pub(super) fn unions<S: Simd>([a, b, c, d]: [u16x16<S>; 4]) -> [Mask; 4] {
    #[inline(always)]
    fn halved<S: Simd>(lanes: u16x16<S>) -> u16x8<S> {
        let (low, high) = lanes.split();
        low | high
    }
    #[inline(always)]
    fn merged<S: Simd>(a: u16x8<S>, b: u16x8<S>) -> u16x8<S> {
        a.zip_low(b) | a.zip_high(b)
    }
    let words: u64x2<S> = merged(merged(halved(a), halved(c)), merged(halved(b), halved(d))).bitcast();
    let word = words[0] | words[1];
    [0, 16, 32, 48].map(|shift| (word >> shift) as Mask)
}

/// Fails unless `condition` holds.
#[inline(always)]
pub(super) const fn require(condition: bool) -> Propagated {
    if condition { Ok(()) } else { Err(Conflict) }
}
