//! Cells with different digits, and a list of ways to fill them: cages, renbans, sandwiches and X-sums.
//!
//! Each way has a lane of a vector, in which naked and hidden singles are applied. A digit stays if some lane keeps it.

use fearless_simd::{mask16x16, prelude::*, u16x16};
use nonet_board::{Cell, CellSet};
use nonet_rules::Rules;

use crate::variant::board::{Board, Propagated, require, union};
use crate::variant::cell_masks::Masks;
use crate::variant::mask::{self, Mask};

/// A house that holds fewer of the cells seldom forces a digit into them.
const SHARED_CELLS: usize = 3;

/// A house's other cells, with the first repeated to fill the array.
type Rest = [Cell; 9 - SHARED_CELLS];

/// One way: for each cell, the digits that it may hold. Together the cells hold all of them.
pub(in crate::variant) type Way = [Mask; 9];

/// Sixteen ways. An unused lane allows nothing.
#[derive(Clone, Debug, Default)]
#[repr(align(32))]
struct Chunk {
    digits: [Mask; 16],
    allowed: [[Mask; 16]; 9],
}

#[derive(Clone, Debug)]
pub(in crate::variant) struct Combinations {
    cells: Vec<Cell>,
    chunks: Vec<Chunk>,
    /// The other cells of some houses. A digit that one of these lacks must be in `cells`.
    rests: Vec<Rest>,
    /// The board's digits.
    digits: Mask,
}

/// What singles leave of sixteen ways.
struct Filled<S: Simd> {
    masks: [u16x16<S>; 9],
    /// The digits with two places or more.
    twice: u16x16<S>,
    alive: mask16x16<S>,
}

impl Chunk {
    #[inline(always)]
    fn fill<S: Simd>(&self, simd: S, cells: &[Cell], position: &Masks, forced: Mask) -> Filled<S> {
        let none = u16x16::splat(simd, 0);
        let (mut masks, mut taken, mut clash) = ([none; 9], none, none);
        for ((mask, allowed), &cell) in masks.iter_mut().zip(&self.allowed).zip(cells) {
            *mask = u16x16::from_slice(simd, allowed) & position[cell];
            let single = (*mask & (*mask - 1)).simd_eq(0).select(*mask, none);
            clash |= taken & single;
            taken |= single;
        }
        let (mut once, mut twice, mut least) = (none, none, !none);
        for mask in masks.iter_mut().take(cells.len()) {
            *mask = (*mask & (*mask - 1)).simd_eq(0).select(*mask, *mask & !taken);
            twice |= once & *mask;
            once |= *mask;
            least = least.min(*mask);
        }
        let missing = (once | forced) ^ u16x16::from_slice(simd, &self.digits);
        Filled { masks, twice, alive: (missing | clash).simd_eq(0) & least.simd_ne(0) }
    }
}

impl Combinations {
    /// `cells` are at most nine, and all peers.
    pub fn new(cells: Vec<Cell>, ways: impl IntoIterator<Item = Way>) -> Self {
        let mut chunks: Vec<Chunk> = Vec::new();
        for (index, way) in ways.into_iter().enumerate() {
            chunks.resize_with(index / 16 + 1, Chunk::default);
            let (chunk, lane) = (&mut chunks[index / 16], index % 16);
            for (allowed, mask) in chunk.allowed.iter_mut().zip(way).take(cells.len()) {
                allowed[lane] = mask;
                chunk.digits[lane] |= mask;
            }
        }
        Self { cells, chunks, rests: Vec::new(), digits: 0 }
    }

    /// Makes it look at the houses that hold several of its cells. Running it whenever those change does not pay.
    pub fn use_houses(&mut self, rules: &Rules) {
        let cells: CellSet = self.cells.iter().copied().collect();
        for &house in rules.houses().iter().filter(|&&house| (house & cells).len() >= SHARED_CELLS) {
            if let Some(first) = (house - cells).first() {
                let mut rest = (house - cells).iter();
                self.rests.push(std::array::from_fn(|_| rest.next().unwrap_or(first)));
            }
        }
        self.digits = rules.layout().digits().bits();
    }

    #[inline(always)]
    fn lacking(&self, rest: &Rest, position: &Masks) -> Mask {
        rest.iter().fold(self.digits, |lacking, &cell| lacking & !position[cell])
    }

    /// The digits that every way must have.
    #[inline(always)]
    fn forced(&self, position: &Masks) -> Mask {
        self.rests.iter().fold(0, |forced, rest| forced | self.lacking(rest, position))
    }

    #[inline(always)]
    pub fn propagate<S: Simd>(&self, board: &mut Board<'_, S>) -> Propagated {
        let simd = board.simd;
        let none = u16x16::splat(simd, 0);
        let (mut kept, mut optional, mut any) = ([none; 9], none, false);
        let forced = self.forced(&board.masks);
        for chunk in &self.chunks {
            let Filled { masks, twice, alive } = chunk.fill(simd, &self.cells, &board.masks, forced);
            for (kept, mask) in kept.iter_mut().zip(masks).take(self.cells.len()) {
                let hidden = mask & !twice;
                *kept |= alive.select(hidden.simd_eq(0).select(mask, hidden), none);
            }
            optional |= alive.select(!u16x16::from_slice(simd, &chunk.digits), none);
            any |= alive.any_true();
        }
        require(any)?;
        let mut unplaced = 0;
        for (&cell, &kept) in self.cells.iter().zip(&kept) {
            let kept = union(kept);
            board.keep(cell, kept);
            unplaced |= kept ^ mask::if_single(kept);
        }
        let required = unplaced & !union(optional);
        if required != 0 {
            board.point(&self.cells, required);
        }
        Ok(())
    }

    /// Rules out one way after another: by a cell with no digit, a digit with no place, a forced digit that it lacks,
    /// or else all that it has lost.
    #[inline(always)]
    pub fn blame<S: Simd>(&self, simd: S, position: &Masks, assumed: &mut Masks) {
        for chunk in &self.chunks {
            let mut left = u64::MAX;
            while left != 0 {
                left &= chunk.fill(simd, &self.cells, assumed, self.forced(assumed)).alive.to_bitmask();
                let Some(lane) = mask::bits(left).next() else { break };
                left &= left - 1;
                let cells =
                    || self.cells.iter().zip(&chunk.allowed).map(|(&cell, allowed)| (cell, allowed[lane]));
                let absent = cells()
                    .fold(chunk.digits[lane], |absent, (cell, allowed)| absent & !(position[cell] & allowed));
                if let Some((cell, allowed)) = cells().find(|&(cell, allowed)| position[cell] & allowed == 0)
                {
                    assumed[cell] &= !allowed;
                } else if absent != 0 {
                    cells().for_each(|(cell, allowed)| assumed[cell] &= !(allowed & mask::lowest(absent)));
                } else if let Some((rest, forced)) = self
                    .rests
                    .iter()
                    .map(|rest| (rest, self.lacking(rest, position) & !chunk.digits[lane]))
                    .find(|&(_, forced)| forced != 0)
                {
                    rest.iter().for_each(|&cell| assumed[cell] &= !mask::lowest(forced));
                } else {
                    cells().for_each(|(cell, allowed)| assumed[cell] &= position[cell] | !allowed);
                }
            }
        }
    }
}

/// The ways in which the digits between the lowest and the highest of a house have this sum.
pub(in crate::variant) fn sandwich(size: usize, sum: i32) -> Vec<Way> {
    let (low, high) = (1, 1 << (size - 1));
    let middle = high - 2;
    let mut ways = Vec::new();
    for first in 0..size {
        for last in first + 1..size {
            for &inside in mask::combinations(last - first - 1, sum).iter().filter(|&set| set & !middle == 0)
            {
                let mut way = [middle & !inside; 9];
                way[first..last].fill(inside);
                for ends in [(low, high), (high, low)] {
                    (way[first], way[last]) = ends;
                    ways.push(way);
                }
            }
        }
    }
    ways
}

/// The ways in which the first X digits of a house have this sum, X being the first.
pub(in crate::variant) fn x_sum(size: usize, sum: i32) -> Vec<Way> {
    let digits = mask::up_to(size as i32);
    let mut ways = Vec::new();
    for (length, x) in (1..).zip(mask::each(digits)) {
        for &inside in
            mask::combinations(length, sum).iter().filter(|&set| set & x != 0 && set & !digits == 0)
        {
            let mut way = [digits & !inside; 9];
            way[..length].fill(inside & !x);
            way[0] = x;
            ways.push(way);
        }
    }
    ways
}
