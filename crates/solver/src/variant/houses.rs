//! Hidden singles and locked candidates, from counts of each digit's places in each house.
//!
//! The counts follow the position by its changed cells, forwards and back, so nothing has to be undone.

use std::sync::LazyLock;

use fearless_simd::{prelude::*, u64x4};
use nonet_board::{ByCell, CellSet};
use nonet_rules::Rules;

use super::board::{Board, Conflict, Propagated};
use super::cell_masks::{Masks, Vectors};
use super::mask::{self, Mask};
use super::peers::Peers;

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

/// A digit that needs a place in a house.
#[derive(Clone, Copy, Debug)]
pub(super) struct Need {
    house: u16,
    digit: Mask,
}

#[derive(Clone, Debug)]
pub(super) struct Houses {
    cells: Vec<CellSet>,
    /// Each cell's first house, its second, and so on. Past its last comes a spare.
    layers: Vec<ByCell<u16>>,
    /// For each house, and then some spares.
    counts: Vec<Counts>,
    /// The counts when they were last looked at.
    seen: Vec<Counts>,
    /// The top bits of the board's digits.
    tops: Counts,
    /// What the counts are of.
    position: Masks,
}

impl Houses {
    pub fn new(rules: &Rules) -> Self {
        let (cells, layout) = (rules.houses().to_vec(), rules.layout());
        let (mut layers, mut depths) = (Vec::new(), ByCell::splat(0));
        for (index, house) in (0..).zip(&cells) {
            for cell in *house {
                if depths[cell] == layers.len() {
                    layers.push(ByCell::splat(cells.len().next_multiple_of(4) as u16));
                }
                layers[depths[cell]][cell] = index;
                depths[cell] += 1;
            }
        }
        // What pads the last vector never changes, so it is never news.
        let counts = vec![0; cells.len().next_multiple_of(4) + 1];
        let (tops, position) = (TOPS >> (7 * (9 - layout.size())), Masks::position(layout.cells(), |_| 0));
        Self { cells, layers, seen: counts.clone(), counts, tops, position }
    }

    pub fn cells(&self) -> &[CellSet] {
        &self.cells
    }

    /// Starts from a position in which there is nothing to find.
    #[inline(always)]
    pub fn reset<S: Simd>(&mut self, simd: S, settled: &Masks) {
        self.follow(simd, settled);
        self.seen.copy_from_slice(&self.counts);
    }

    /// Lists the digits that have lost places in a house since the last call, and have few left.
    #[inline(always)]
    pub fn find_needs<S: Simd>(&mut self, simd: S, position: &Masks, needs: &mut Vec<Need>) {
        self.follow(simd, position);
        let fours = self.counts.as_chunks::<4>().0.iter().zip(self.seen.as_chunks_mut::<4>().0);
        for (first, (&counts, seen)) in (0..).step_by(4).zip(fours) {
            let (before, now) =
                (u64x4::simd_from(simd, std::mem::replace(seen, counts)), u64x4::simd_from(simd, counts));
            // Each sum carries into a digit's top bit: if its count has changed, and if it is many.
            let news = ((before ^ now) + 63 * ONES) & !(now + (64 - MANY) * ONES) & self.tops;
            for house in mask::bits(news.simd_ne(0).to_bitmask()) {
                for bit in mask::bits(news[house]) {
                    needs.push(Need { house: first + house as u16, digit: 1 << (bit / 7) });
                }
            }
        }
    }

    #[inline(always)]
    fn follow<S: Simd>(&mut self, simd: S, position: &Masks) {
        let (counts, table) = (&mut self.counts[..], &PLACES[..512]);
        for cell in (position.load(simd) ^ self.position.load(simd)).cells() {
            let places = |masks: &Masks| table[usize::from(masks[cell] & mask::ALL)];
            let change = places(position).wrapping_sub(places(&self.position));
            for layer in &self.layers {
                let counts = &mut counts[usize::from(layer[cell])];
                *counts = counts.wrapping_add(change);
            }
        }
        self.position = *position;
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
    pub fn blame<S: Simd>(&self, simd: S, need: Need, cells: CellSet, peers: &Peers) -> Vectors<S> {
        let house = self.cells[usize::from(need.house)];
        let harmless = if cells.is_subset(house) {
            cells
        } else {
            cells.iter().fold(house, |all, cell| all & peers.of(cell))
        };
        Vectors::of(simd, house - harmless) & Vectors::splat(simd, need.digit)
    }
}
