//! Each cell's peers as the lanes of a position.

use fearless_simd::{Level, Simd, dispatch};
use nonet_board::{Cell, CellSet};

use crate::variant::cell_masks::{Masks, Vectors};
use crate::variant::mask::Mask;
use crate::variant::peers::Peers;

#[derive(Clone, Debug)]
pub(super) struct PeerLanes {
    pub sets: Peers,
    /// For each cell, all ones in the lanes of its peers.
    lanes: Vec<Masks>,
}

impl PeerLanes {
    pub fn new(level: Level, sets: Peers) -> Self {
        let mut lanes = Vec::with_capacity(81);
        dispatch!(level, simd => for cell in Cell::ALL {
            lanes.push(Vectors::of(simd, sets.of(cell)).store());
        });
        Self { sets, lanes }
    }

    #[inline(always)]
    pub fn of(&self, cell: Cell) -> CellSet {
        self.sets.of(cell)
    }

    #[inline(always)]
    pub fn lanes<S: Simd>(&self, simd: S, cell: Cell) -> Vectors<S> {
        self.lanes[cell.index()].load(simd)
    }

    /// `digits` in each peer of `cell`.
    #[inline(always)]
    pub fn with<S: Simd>(&self, simd: S, cell: Cell, digits: Mask) -> Vectors<S> {
        self.lanes(simd, cell) & Vectors::splat(simd, digits)
    }
}
