//! How many digits of a house are higher than all before them.

use fearless_simd::{mask16x16, prelude::*, u16x16};
use nonet_board::Cell;

use crate::variant::cell_masks::Masks;
use crate::variant::learning::board::{Board, Propagated, require, union};
use crate::variant::mask::{self, Mask};

/// Lane n of a state holds the digits that can be the highest so far with n seen.
#[derive(Clone, Debug)]
pub(in crate::variant::learning) struct Skyscraper {
    line: Vec<Cell>,
    count: usize,
}

impl Skyscraper {
    pub fn new(line: &[Cell], count: u16) -> Self {
        Self { line: line.to_vec(), count: count.into() }
    }

    #[inline(always)]
    pub fn propagate<S: Simd>(&self, board: &mut Board<'_, S>) -> Propagated {
        let (reached, mut useful) = self.reach(board.simd, &board.masks);
        require(useful.simd_ne(0).any_true())?;
        // Going back, `useful` is the states from which the clue can be met.
        for (&cell, &before) in self.line[1..].iter().zip(&reached).rev() {
            let mask = board.at(cell);
            let hidden = useful & before & above(mask);
            let seen = useful.shift_elements_left::<1>(0) & above_lowest(before) & mask;
            board.keep(cell, union(below_highest(hidden) | seen));
            useful = hidden | (before & below_highest(seen));
        }
        board.keep(self.line[0], union(useful));
        Ok(())
    }

    /// Gives each cell back all its digits, or else its higher or its lower ones, if the clue still can't be met.
    #[inline(always)]
    pub fn blame<S: Simd>(&self, simd: S, position: &Masks, assumed: &mut Masks) {
        let mut relaxed = *position;
        for &cell in self.line.iter().rev().filter(|&&cell| assumed[cell] != position[cell]) {
            let (all, higher) = (assumed[cell], above(position[cell]));
            for mask in [all, position[cell] | all & higher, position[cell] | all & !higher, position[cell]] {
                relaxed[cell] = mask;
                if mask == position[cell] || !self.reach(simd, &relaxed).1.simd_ne(0).any_true() {
                    break;
                }
            }
        }
        self.line.iter().for_each(|&cell| assumed[cell] = relaxed[cell]);
    }

    /// The states that can be reached after each cell, and those after the last that meet the clue.
    #[inline(always)]
    fn reach<S: Simd>(&self, simd: S, position: &Masks) -> ([u16x16<S>; 9], u16x16<S>) {
        let mut state = only(simd, 1, position[self.line[0]]);
        let mut reached = [state; 9];
        for (at, (&cell, after)) in self.line.iter().zip(&mut reached).enumerate().skip(1) {
            let (hidden, seen) = (state & above(position[cell]), above_lowest(state) & position[cell]);
            // The highest of n different digits is at least n.
            state = (hidden | seen.shift_elements_right::<1>(0)) & !mask::up_to(at as i32);
            *after = state;
        }
        (reached, state & only(simd, self.count, 1 << (self.line.len() - 1)))
    }
}

/// A state with digits in one lane. Past the last lane it has none.
#[inline(always)]
fn only<S: Simd>(simd: S, lane: usize, digits: Mask) -> u16x16<S> {
    let bit = if lane < 16 { 1 << lane } else { 0 };
    mask16x16::from_bitmask(simd, bit).select(u16x16::splat(simd, digits), u16x16::splat(simd, 0))
}

/// The digits above the lowest of `mask`.
#[inline(always)]
const fn above(mask: Mask) -> Mask {
    !(mask ^ mask.wrapping_sub(1))
}

#[inline(always)]
fn above_lowest<S: Simd>(masks: u16x16<S>) -> u16x16<S> {
    !(masks ^ (masks - 1))
}

#[inline(always)]
fn below_highest<S: Simd>(masks: u16x16<S>) -> u16x16<S> {
    let mut below = masks >> 1;
    below |= below >> 1;
    below |= below >> 2;
    below | below >> 4
}
