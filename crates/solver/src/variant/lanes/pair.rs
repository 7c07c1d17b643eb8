//! A table of the digits that two cells may hold together.

use fearless_simd::prelude::*;
use nonet_board::Cell;

use super::digits::{look_up, only};
use super::positions::{Board, Flags, Vector};
use crate::variant::mask::Mask;
use crate::variant::pair_table::{Allowed, converse, unions};

#[derive(Clone, Debug)]
pub(super) struct Pair {
    cells: [Cell; 2],
    tables: [Table; 2],
}

/// What the digits of one cell allow in the other. A look-up gives one byte, so the nines are apart.
#[derive(Clone, Debug)]
struct Table {
    /// Of the digits to 8, what any set of 1 to 4 allows, and any set of 5 to 8.
    low: [u8; 16],
    high: [u8; 16],
    by_nine: Mask,
    for_nine: Mask,
}

impl Pair {
    pub fn new(cells: [Cell; 2], allowed: Allowed) -> Self {
        let table = |allowed: Allowed, converse: Allowed| Table {
            low: unions(&allowed[..4]).map(|mask| mask as u8),
            high: unions(&allowed[4..8]).map(|mask| mask as u8),
            by_nine: allowed[8],
            for_nine: converse[8],
        };
        let converse = converse(allowed);
        Self { cells, tables: [table(allowed, converse), table(converse, allowed)] }
    }

    /// Gives the lanes in which some pair is left.
    #[inline(always)]
    pub fn propagate<S: Simd>(&self, board: &mut Board<'_, S>) -> Flags<S> {
        let [a, b] = [board.at(self.cells[0]), board.at(self.cells[1])];
        let [a, b] = [a & self.tables[1].allows(board, b), b & self.tables[0].allows(board, a)];
        board.set(self.cells[0], a);
        board.set(self.cells[1], b);
        a.simd_ne(0)
    }
}

impl Table {
    #[inline(always)]
    fn allows<S: Simd>(&self, board: &Board<'_, S>, masks: Vector<S>) -> Vector<S> {
        look_up::<S>(&self.low, masks & 15)
            | look_up::<S>(&self.high, masks >> 4 & 15)
            | ((masks >> 8) * self.by_nine)
            | only::<S>((masks & self.for_nine).simd_ne(0), board.splat(1 << 8))
    }
}
