//! Hidden singles and locked candidates, from counts of each digit's places in each house.
//!
//! The counts follow the position by its changed cells, and are saved at each guess.

use std::sync::LazyLock;

use fearless_simd::{prelude::*, u64x4};
use nonet_board::{ByCell, Cell, CellSet};
use nonet_rules::Rules;

use super::board::{Board, Conflict, Propagated};
use super::peer_lanes::PeerLanes;
use crate::variant::cell_masks::{Masks, Vectors};
use crate::variant::mask::{self, Mask};

/// A number of seven bits for each digit.
type Counts = u64;
const ONES: Counts = 0x0102_0408_1020_4081;
const TOPS: Counts = ONES << 6;

/// Few cells see four places of another house, so a digit with so many is not worth testing.
const MANY: Counts = 4;

/// What a cell adds to the places of each digit. A placed digit counts as many, so that nothing is sought for it.
static PLACES: LazyLock<Vec<Counts>> = LazyLock::new(|| {
    let each = |mask: u64| if mask.is_power_of_two() { MANY } else { 1 };
    (0..512).map(|mask| mask::bits(mask).map(|digit| each(mask) << (7 * digit)).sum()).collect()
});

/// The counts that are kept, of which the last four are spares. The cells of any further houses are only peers.
const SLOTS: usize = 64;

/// A digit that needs a place in a house.
#[derive(Clone, Copy, Debug)]
pub(super) struct Need {
    house: u16,
    digit: Mask,
}

/// Which needs to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sought {
    Singles,
    /// Also the digits that have lost places since they were last sought, and have few left.
    Locked,
}

#[derive(Clone, Copy, Debug)]
struct Tally {
    position: Masks,
    /// For each house, and then some spares.
    counts: [Counts; SLOTS],
}

#[derive(Clone, Debug)]
pub(super) struct Houses {
    cells: Vec<CellSet>,
    /// Each cell's first three houses. Past its last comes a spare.
    first: ByCell<[u8; 3]>,
    /// A bit for each of its further houses.
    further: ByCell<u64>,
    tally: Tally,
    /// The tally before each guess.
    saved: Vec<Tally>,
    /// The counts when locked candidates were last sought.
    seen: [Counts; SLOTS],
    /// The top bits of the board's digits.
    tops: Counts,
}

impl Houses {
    pub fn new(rules: &Rules) -> Self {
        let cells: Vec<CellSet> = rules.houses().iter().copied().take(SLOTS - 4).collect();
        let (mut first, mut further) = (ByCell::splat([SLOTS as u8 - 1; 3]), ByCell::splat(0));
        let mut depths = ByCell::splat(0u8);
        for (index, house) in (0..).zip(&cells) {
            for cell in *house {
                match first[cell].get_mut(usize::from(depths[cell])) {
                    Some(slot) => *slot = index,
                    None => further[cell] |= 1 << index,
                }
                depths[cell] += 1;
            }
        }
        // What pads the last vector has many places for good.
        let mut counts = [MANY * ONES; SLOTS];
        counts[..cells.len()].fill(0);
        let tally = Tally { position: Masks::position(rules.layout().cells(), |_| 0), counts };
        let tops = TOPS >> (7 * (9 - rules.layout().size()));
        Self { cells, first, further, tally, saved: Vec::with_capacity(16), seen: [MANY * ONES; SLOTS], tops }
    }

    /// How many houses a cell is in, counting at least three.
    pub fn count(&self, cell: Cell) -> usize {
        3 + mask::bits(self.further[cell]).count()
    }

    /// To be called before a guess, when there is nothing to find.
    #[inline(always)]
    pub fn save(&mut self) {
        self.saved.push(self.tally);
    }

    #[inline(always)]
    pub fn back_to(&mut self, level: usize) {
        if let Some(tally) = self.saved.get(level) {
            (self.tally, self.seen) = (*tally, tally.counts);
            self.saved.truncate(level);
        }
    }

    #[inline(always)]
    pub fn find_needs<S: Simd>(&mut self, simd: S, position: &Masks, sought: Sought, needs: &mut Vec<Need>) {
        self.follow(simd, position);
        let (mut news, mut houses) = ([0; SLOTS], 0);
        for first in (0..SLOTS).step_by(4).take(self.cells.len().div_ceil(4)) {
            let four = |counts: &[Counts; SLOTS]| u64x4::from_slice(simd, &counts[first..first + 4]);
            let (now, before) = (four(&self.tally.counts), four(&self.seen));
            // Each sum carries into a digit's top bit: if it has two places, if its count has changed, if it is many.
            let tops = match sought {
                Sought::Singles => !(now + (64 - 2) * ONES),
                Sought::Locked => {
                    now.store_slice(&mut self.seen[first..first + 4]);
                    ((before ^ now) + 63 * ONES) & !(now + (64 - MANY) * ONES)
                }
            } & self.tops;
            tops.store_slice(&mut news[first..first + 4]);
            houses |= tops.simd_ne(0).to_bitmask() << first;
        }
        for house in mask::bits(houses) {
            for bit in mask::bits(news[house]) {
                needs.push(Need { house: house as u16, digit: 1 << (bit / 7) });
            }
        }
    }

    #[inline(always)]
    fn follow<S: Simd>(&mut self, simd: S, position: &Masks) {
        let (Tally { position: counted, counts }, table) = (&mut self.tally, &PLACES[..512]);
        for cell in (position.load(simd) ^ counted.load(simd)).cells() {
            let places = |masks: &Masks| table[usize::from(masks[cell] & mask::ALL)];
            let change = places(position).wrapping_sub(places(counted));
            let mut add = |house: usize| counts[house % SLOTS] = counts[house % SLOTS].wrapping_add(change);
            self.first[cell].into_iter().for_each(|house| add(house.into()));
            mask::bits(self.further[cell]).for_each(add);
        }
        *counted = *position;
    }

    /// Puts the digit in its only place, or strikes it from whatever sees all its places.
    #[inline(always)]
    pub fn propagate<S: Simd>(&self, need: Need, board: &mut Board<'_, S>) -> Propagated {
        let (masks, digit) = (board.masks.load(board.simd), Vectors::splat(board.simd, need.digit));
        let mut struck = (masks & digit).cells();
        let mut places = (struck & self.cells[usize::from(need.house)]).iter();
        let first = places.next().ok_or(Conflict)?;
        let Some(second) = places.next() else {
            board.keep(first, need.digit);
            return Ok(());
        };
        struck &=
            board.peers.of(first) & board.peers.of(second) & board.peers.of(places.next().unwrap_or(first));
        if !struck.is_empty() {
            board.masks = (masks - (digit & Vectors::of(board.simd, struck))).store();
            board.changed = true;
        }
        Ok(())
    }

    /// The candidates whose loss let the need strike from `cells`. With no cells, those whose loss made it fail.
    #[inline(always)]
    pub fn blame<S: Simd>(&self, simd: S, need: Need, cells: CellSet, peers: &PeerLanes) -> Vectors<S> {
        let house = self.cells[usize::from(need.house)];
        let harmless = if cells.is_subset(house) {
            cells
        } else {
            cells.iter().fold(house, |all, cell| all & peers.of(cell))
        };
        Vectors::of(simd, house - harmless) & Vectors::splat(simd, need.digit)
    }
}
