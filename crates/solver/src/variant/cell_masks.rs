//! A mask for each cell: the candidates of a position, or any other set of them.

use std::ops::{Index, IndexMut};

use fearless_simd::{i16x32, prelude::*, u16x32};
use nonet_board::{Cell, CellSet};

use super::mask::Mask;

/// The 81 cells, padded to whole vectors.
const LANES: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Masks([Mask; LANES]);

impl Masks {
    pub const EMPTY: Self = Self([0; LANES]);

    /// A position. What is off the board holds a 1, so that only a cell that has run out is empty.
    pub fn position(board: CellSet, digits: impl Fn(Cell) -> Mask) -> Self {
        let mut masks = Self([1; LANES]);
        board.iter().for_each(|cell| masks[cell] = digits(cell));
        masks
    }

    /// A position that has masks off the board too.
    #[inline(always)]
    pub fn from_fn(digits: impl Fn(Cell) -> Mask) -> Self {
        let mut masks = Self([1; LANES]);
        for (index, mask) in masks.0[..81].iter_mut().enumerate() {
            *mask = digits(Cell::ALL[index]);
        }
        masks
    }

    /// How many candidates a position must still lose to be a solution.
    #[inline(always)]
    pub fn surplus(&self) -> u32 {
        self.0.iter().map(|mask| mask.count_ones() as u16).sum::<u16>().saturating_sub(LANES as u16).into()
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vectors<S> {
        let mut vectors = Vectors::splat(simd, 0);
        for (vector, lanes) in vectors.0.iter_mut().zip(self.0.as_chunks::<32>().0) {
            *vector = u16x32::from_slice(simd, lanes);
        }
        vectors
    }
}

impl Index<Cell> for Masks {
    type Output = Mask;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &Mask {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Masks {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut Mask {
        &mut self.0[cell.index()]
    }
}

/// [`Masks`] in registers. The operators are those of sets.
#[derive(Clone, Copy)]
pub(super) struct Vectors<S: Simd>([u16x32<S>; LANES / 32]);

impl<S: Simd> Vectors<S> {
    #[inline(always)]
    pub fn splat(simd: S, mask: Mask) -> Self {
        Self([u16x32::splat(simd, mask); LANES / 32])
    }

    /// All ones in the lanes of `cells`.
    #[inline(always)]
    pub fn of(simd: S, cells: CellSet) -> Self {
        let mut vectors = Self::splat(simd, 0);
        for (index, vector) in vectors.0.iter_mut().enumerate() {
            let lanes =
                fearless_simd::mask16x32::from_bitmask(simd, (cells.bits() >> (32 * index)) as u32 as u64);
            *vector = lanes.select(!*vector, *vector);
        }
        vectors
    }

    #[inline(always)]
    pub fn store(self) -> Masks {
        let mut masks = Masks::EMPTY;
        for (vector, lanes) in self.0.iter().zip(masks.0.as_chunks_mut::<32>().0) {
            vector.store_slice(lanes);
        }
        masks
    }

    /// Whether any cell has a candidate.
    #[inline(always)]
    pub fn any(self) -> bool {
        let [a, b, c] = self.0;
        (a | b | c).simd_ne(0).any_true()
    }

    /// Whether some cell has none.
    #[inline(always)]
    pub fn any_empty(self) -> bool {
        let [a, b, c] = self.0;
        a.min(b).min(c).simd_eq(0).any_true()
    }

    /// The cells that have a candidate.
    #[inline(always)]
    pub fn cells(self) -> CellSet {
        let mut empty = 0;
        for (index, vector) in self.0.into_iter().enumerate() {
            // Bytes are quicker to turn into bits.
            let (low, high) = vector.bitcast::<i16x32<S>>().split();
            empty |= u128::from(low.saturating_narrow(high).simd_eq(0).to_bitmask()) << (32 * index);
        }
        CellSet::from_bits(!empty)
    }

    /// The cells that have two candidates or more.
    #[inline(always)]
    pub fn cells_with_several(mut self) -> CellSet {
        for vector in &mut self.0 {
            *vector &= *vector - 1;
        }
        self.cells()
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident, |$a:ident, $b:ident| $lanes:expr) => {
        impl<S: Simd> std::ops::$trait for Vectors<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for (lanes, $b) in self.0.iter_mut().zip(other.0) {
                    let $a = *lanes;
                    *lanes = $lanes;
                }
                self
            }
        }
    };
}

operator!(BitAnd::bitand, |a, b| a & b);
operator!(BitOr::bitor, |a, b| a | b);
operator!(BitXor::bitxor, |a, b| a ^ b);
operator!(Sub::sub, |a, b| a & !b);
