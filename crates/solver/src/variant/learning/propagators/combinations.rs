//! Cells with different digits, and a list of ways to fill them: cages, renbans, sandwiches and X-sums.
//!
//! Each way has a lane of a vector, in which naked and hidden singles are applied. A digit stays if some lane keeps it.

use fearless_simd::{mask16x16, prelude::*, u16x16};
use nonet_board::{Cell, CellSet};
use nonet_rules::Rules;

use crate::variant::cell_lists::{padded, unrolled};
use crate::variant::cell_masks::Masks;
use crate::variant::learning::board::{Board, Conflict, Propagated, require, union, unions};
use crate::variant::mask::{self, Mask};

/// A house that holds fewer of the cells seldom forces a digit into them.
const SHARED_CELLS: usize = 3;

/// A house's other cells, with the first repeated to fill the array.
type Rest = [Cell; 9 - SHARED_CELLS];

/// One way: for each cell, the digits that it may hold. Together the cells hold all of them.
pub(in crate::variant::learning) type Way = [Mask; 9];

/// Sixteen ways. An unused lane allows nothing.
#[derive(Clone, Debug, Default)]
#[repr(align(32))]
struct Chunk {
    digits: [Mask; 16],
    allowed: [[Mask; 16]; 9],
}

#[derive(Clone, Debug)]
pub(in crate::variant::learning) struct Combinations {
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
        let (mut masks, mut singles, mut taken, mut clash) = ([none; 9], [none; 9], none, none);
        for (index, &cell) in cells.iter().enumerate().take(9) {
            let mask = u16x16::from_slice(simd, &self.allowed[index]) & position[cell];
            let single = (mask & (mask - 1)).simd_eq(0).select(mask, none);
            (masks[index], singles[index]) = (mask, single);
            (clash, taken) = (clash | (taken & single), taken | single);
        }
        let (mut once, mut twice, mut least) = (none, none, u16x16::splat(simd, 1));
        for (mask, single) in masks.iter_mut().zip(singles).take(cells.len()) {
            *mask = (*mask & !taken) | single;
            twice |= once & *mask;
            once |= *mask;
            least = least.min(*mask);
        }
        let missing = (once | forced) ^ u16x16::from_slice(simd, &self.digits);
        Filled { masks, twice, alive: (missing | clash | (least - 1)).simd_eq(0) }
    }
}

impl Combinations {
    /// `cells` are at most nine, and all peers.
    pub fn new(rules: &Rules, cells: Vec<Cell>, ways: impl IntoIterator<Item = Way>) -> Self {
        let mut chunks: Vec<Chunk> = Vec::with_capacity(1);
        for (index, way) in ways.into_iter().enumerate() {
            chunks.resize_with(index / 16 + 1, Chunk::default);
            let (chunk, lane) = (&mut chunks[index / 16], index % 16);
            for (allowed, mask) in chunk.allowed.iter_mut().zip(way).take(cells.len()) {
                allowed[lane] = mask;
                chunk.digits[lane] |= mask;
            }
        }
        Self { rests: rests(rules, &cells), cells, chunks, digits: rules.layout().digits().bits() }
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
        let required = unrolled!(self.cells, |cells| self.narrow(cells, board))?;
        if required != 0 {
            board.point(&self.cells, required);
        }
        Ok(())
    }

    /// Gives the digits that every way needs, and that are not yet placed.
    #[inline(always)]
    fn narrow<S: Simd>(&self, cells: &[Cell], board: &mut Board<'_, S>) -> Result<Mask, Conflict> {
        let simd = board.simd;
        let none = u16x16::splat(simd, 0);
        let (mut kept, mut optional) = ([none; 9], none);
        let forced = self.forced(&board.masks);
        for chunk in &self.chunks {
            let Filled { masks, twice, alive } = chunk.fill(simd, cells, &board.masks, forced);
            for (kept, mask) in kept.iter_mut().zip(masks).take(cells.len()) {
                let hidden = mask & !twice;
                *kept |= alive.select(hidden.simd_eq(0).select(mask, hidden), none);
            }
            optional |= alive.select(!u16x16::from_slice(simd, &chunk.digits), none);
        }
        let [a, b, c, d, e, f, g, h, i] = kept;
        let [optional, a, b, c] = unions([optional, a, b, c]);
        // A way that is alive lacks at least the bits past the ninth.
        require(optional != 0)?;
        let [d, e, f, g] = if cells.len() > 3 { unions([d, e, f, g]) } else { [0; 4] };
        let [h, i] = if cells.len() > 7 { [union(h), union(i)] } else { [0; 2] };
        let mut unplaced = 0;
        for (&cell, kept) in cells.iter().zip([a, b, c, d, e, f, g, h, i]) {
            board.keep(cell, kept);
            unplaced |= if mask::is_single(kept) { 0 } else { kept };
        }
        Ok(unplaced & !optional)
    }

    /// Rules out one way after another: by a cell with no digit, a digit with no place, a forced digit that it lacks,
    /// or else all that it has lost.
    #[inline(always)]
    pub fn blame<S: Simd>(&self, simd: S, position: &Masks, assumed: &mut Masks) {
        let mut forced = self.forced(assumed);
        for chunk in &self.chunks {
            let mut left = u64::MAX;
            while left != 0 {
                left &= unrolled!(self.cells, |cells| chunk
                    .fill(simd, cells, assumed, forced)
                    .alive
                    .to_bitmask());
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
                } else if let Some((rest, lacking)) = self
                    .rests
                    .iter()
                    .map(|rest| (rest, self.lacking(rest, position) & !chunk.digits[lane]))
                    .find(|&(_, lacking)| lacking != 0)
                {
                    rest.iter().for_each(|&cell| assumed[cell] &= !mask::lowest(lacking));
                    forced = self.forced(assumed);
                } else {
                    cells().for_each(|(cell, allowed)| assumed[cell] &= position[cell] | !allowed);
                }
            }
        }
    }
}

/// The other cells of the houses that hold several of `cells`. Running whenever those change does not pay.
fn rests(rules: &Rules, cells: &[Cell]) -> Vec<Rest> {
    if cells.len() < SHARED_CELLS {
        return Vec::new();
    }
    let cells: CellSet = cells.iter().copied().collect();
    let sharing =
        rules.houses().iter().filter(|&&house| (house & cells).iter().nth(SHARED_CELLS - 1).is_some());
    sharing.map(|&house| house - cells).filter(|rest| !rest.is_empty()).map(padded).collect()
}

/// The ways in which the digits between the lowest and the highest of a house have this sum.
pub(in crate::variant::learning) fn sandwich(size: usize, sum: i32) -> Vec<Way> {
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
pub(in crate::variant::learning) fn x_sum(size: usize, sum: i32) -> Vec<Way> {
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
