//! A list of cases, each of which limits three groups of cells: between, lockout, entropic and modular lines.

use fearless_simd::{prelude::*, u16x16};
use nonet_board::{Cell, CellSet, DigitSet};

use crate::variant::learning::board::{Board, Propagated, require, union};
use crate::variant::mask::Mask;

#[derive(Clone, Debug)]
pub(in crate::variant::learning) struct Cases {
    groups: [Vec<Cell>; 3],
    /// For each group, what sixteen cases allow. An unused lane allows nothing.
    chunks: Vec<[[Mask; 16]; 3]>,
}

impl Cases {
    pub fn new(groups: [CellSet; 3], cases: &[[DigitSet; 3]]) -> Self {
        let chunk = |cases: &[[DigitSet; 3]]| {
            [0, 1, 2]
                .map(|group| std::array::from_fn(|lane| cases.get(lane).map_or(0, |case| case[group].bits())))
        };
        Self {
            groups: groups.map(|cells| cells.iter().collect()),
            chunks: cases.chunks(16).map(chunk).collect(),
        }
    }

    #[inline(always)]
    pub fn propagate<S: Simd>(&self, board: &mut Board<'_, S>) -> Propagated {
        let none = u16x16::splat(board.simd, 0);
        let mut kept = [none; 3];
        for chunk in &self.chunks {
            let mut least = !none;
            for (cells, allowed) in self.groups.iter().zip(chunk) {
                for &cell in cells {
                    least = least.min(u16x16::from_slice(board.simd, allowed) & board.at(cell));
                }
            }
            for (kept, allowed) in kept.iter_mut().zip(chunk) {
                *kept |= least.simd_eq(0).select(none, u16x16::from_slice(board.simd, allowed));
            }
        }
        let kept = [union(kept[0]), union(kept[1]), union(kept[2])];
        require(kept != [0; 3])?;
        for (cells, kept) in self.groups.iter().zip(kept) {
            for &cell in cells {
                board.keep(cell, kept);
            }
        }
        Ok(())
    }
}
