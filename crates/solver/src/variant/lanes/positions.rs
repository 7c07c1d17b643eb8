//! Many positions side by side: a vector for each cell, and a lane of it for each position.

use fearless_simd::prelude::*;
use nonet_board::{ByCell, Cell};

use crate::variant::cell_masks::Masks;
use crate::variant::mask::Mask;

/// It is the same on every processor, so that they all take the same path.
pub(super) const LANES: usize = 32;

/// As many lanes as the processor takes at once.
pub(super) type Vector<S> = <S as Simd>::u16s;

/// A yes or a no for each lane of a [`Vector`].
pub(super) type Flags<S> = <S as Simd>::mask16s;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Lanes([Mask; LANES]);

impl Lanes {
    /// The first lanes.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector::<S>::from_slice(simd, &self.0[..Vector::<S>::LEN])
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, vector: Vector<S>) {
        vector.store_slice(&mut self.0[..Vector::<S>::LEN]);
    }
}

#[derive(Clone, Debug)]
pub(super) struct Positions(ByCell<Lanes>);

impl Positions {
    pub const fn new() -> Self {
        Self(ByCell::splat(Lanes([0; LANES])))
    }

    pub fn get(&self, lane: usize) -> Masks {
        Masks::from_fn(|cell| self.0[cell].0[lane % LANES])
    }

    pub fn put(&mut self, lane: usize, position: &Masks) {
        for (cell, lanes) in Cell::ALL.iter().zip(self.0.values_mut()) {
            lanes.0[lane % LANES] = position[*cell];
        }
    }

    pub fn place(&mut self, lane: usize, cell: Cell, digit: Mask) {
        self.0[cell].0[lane % LANES] = digit;
    }

    /// The positions from lane `first` on, which is a multiple of a vector's length.
    #[inline(always)]
    pub fn board<S: Simd>(&mut self, simd: S, first: usize) -> Board<'_, S> {
        Board { simd, cells: &mut self.0, first }
    }
}

/// The positions of one vector, while propagators work on them.
pub(super) struct Board<'a, S: Simd> {
    pub simd: S,
    cells: &'a mut ByCell<Lanes>,
    first: usize,
}

impl<S: Simd> Board<'_, S> {
    #[inline(always)]
    pub fn splat(&self, mask: Mask) -> Vector<S> {
        Vector::<S>::splat(self.simd, mask)
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell) -> Vector<S> {
        Vector::<S>::from_slice(self.simd, &self.cells[cell].0[self.lanes()])
    }

    #[inline(always)]
    pub fn set(&mut self, cell: Cell, masks: Vector<S>) {
        let lanes = self.lanes();
        masks.store_slice(&mut self.cells[cell].0[lanes]);
    }

    #[inline(always)]
    pub fn keep(&mut self, cell: Cell, digits: Vector<S>) {
        self.set(cell, self.at(cell) & digits);
    }

    /// A cell may be listed twice, so all are read first. Else the second read would wait for the first write.
    #[inline(always)]
    pub fn keep_all<const N: usize>(&mut self, cells: &[Cell; N], digits: Vector<S>) {
        let mut kept = [digits; N];
        for (kept, &cell) in kept.iter_mut().zip(cells) {
            *kept &= self.at(cell);
        }
        for (kept, &cell) in kept.into_iter().zip(cells) {
            self.set(cell, kept);
        }
    }

    /// The digits that any of `cells` has.
    #[inline(always)]
    pub fn union(&self, cells: &[Cell]) -> Vector<S> {
        let mut union = self.splat(0);
        for &cell in cells {
            union |= self.at(cell);
        }
        union
    }

    /// The mask changes nothing, but spares the bounds check.
    #[inline(always)]
    fn lanes(&self) -> std::ops::Range<usize> {
        let first = self.first & (LANES - Vector::<S>::LEN);
        first..first + Vector::<S>::LEN
    }
}

/// A bit for each lane of a vector whose position has not failed.
pub(super) struct Survivors(pub u64);

impl Survivors {
    /// Drops the lanes whose flag is not set, and tells how many those were.
    #[inline(always)]
    pub fn keep<S: Simd>(&mut self, flags: Flags<S>) -> u32 {
        let failed = self.0 & !flags.to_bitmask();
        self.0 ^= failed;
        failed.count_ones()
    }
}
