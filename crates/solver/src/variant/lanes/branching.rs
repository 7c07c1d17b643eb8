//! Which cell to guess in: one with few candidates, whose propagators have often failed, and whose guesses strike much.

use fearless_simd::prelude::*;
use nonet_board::{ByCell, Cell, CellSet};

use super::digits::look_up;
use super::network::Entry;
use super::places::Places;
use super::positions::{Board, Survivors, Vector};
use crate::variant::cell_masks::Masks;
use crate::variant::mask::Mask;

/// What a guess is taken to strike before its cell has had one, and the weight of the latest.
const FIRST_IMPACT: f32 = 50.0;
const IMPACT_WEIGHT: f32 = 0.1;

/// For each number of candidates, what a key loses: 36 for each doubling, and all of it for a placed digit.
const PENALTIES: [u8; 16] = [255, 255, 0, 21, 36, 47, 57, 65, 72, 78, 0, 0, 0, 0, 0, 0];

/// The upper byte of the lowest key, which is above any penalty of an open cell.
const LOWEST_KEY: u32 = 100;

#[derive(Clone, Debug)]
pub(super) struct Branching {
    /// A failure of a propagator counts for each of its cells, the less the more they are.
    failures: ByCell<f32>,
    /// A running mean of how many candidates a guess in the cell has struck.
    impacts: ByCell<f32>,
    /// Their product, over the highest of them.
    scores: ByCell<f32>,
    /// The logarithm of the score, 16 for each doubling, and in the lower byte the cell.
    keys: ByCell<u16>,
    pub places: Option<Places>,
}

/// What a look over the cells tells of the positions of a vector.
pub(super) struct Survey<S: Simd> {
    /// How many candidates each must still lose to be a solution.
    pub surplus: Vector<S>,
    /// The index of the cell to guess in.
    pub choices: Vector<S>,
}

impl Branching {
    /// Each propagator starts with one failure, so the cells of small ones come first.
    pub fn new(entries: &mut [Entry]) -> Self {
        entries.iter_mut().for_each(|entry| entry.failures = 1);
        let (failures, impacts) = (ByCell::splat(1.0), ByCell::splat(FIRST_IMPACT));
        let mut branching =
            Self { failures, impacts, scores: ByCell::splat(0.0), keys: ByCell::splat(0), places: None };
        branching.update(entries);
        branching
    }

    /// Takes in the failures and impacts since it last did.
    pub fn update(&mut self, entries: &mut [Entry]) {
        for entry in entries.iter_mut().filter(|entry| entry.failures > 0) {
            let share = std::mem::take(&mut entry.failures) as f32 / (entry.cells.len() as f32).sqrt();
            entry.cells.iter().for_each(|cell| self.failures[cell] += share);
        }
        let products = ByCell::from_fn(|cell| self.failures[cell] * self.impacts[cell]);
        // The bits of a positive number rise with it, and the upper ones are nearly its logarithm.
        let highest =
            f32::from_bits(products.values().iter().fold(0, |highest, it| it.to_bits().max(highest)));
        self.scores = ByCell::from_fn(|cell| products[cell] / highest);
        let key =
            |score: f32| ((score.to_bits() >> 19) + 255).saturating_sub(1f32.to_bits() >> 19).max(LOWEST_KEY);
        self.keys = ByCell::from_fn(|cell| (key(self.scores[cell]) << 8) as u16 | cell.index() as u16);
        self.places.iter_mut().for_each(Places::update);
    }

    /// The guesses for a position, as some cells and some digits, of which one side has only one.
    #[inline(always)]
    pub fn choose<S: Simd>(&self, simd: S, position: &Masks, cell: Cell) -> (CellSet, Mask) {
        let Some(places) = &self.places else { return (cell.into(), position[cell]) };
        places.choose(simd, position, &self.scores, cell).unwrap_or((cell.into(), position[cell]))
    }

    pub fn note_impact(&mut self, cell: Cell, struck: u16) {
        self.impacts[cell] += (f32::from(struck) - self.impacts[cell]) * IMPACT_WEIGHT;
    }

    /// Also drops the positions that have an empty cell.
    #[inline(always)]
    pub fn survey<S: Simd>(&self, board: &Board<'_, S>, survivors: &mut Survivors) -> Survey<S> {
        let (mut best, mut candidates, mut fewest) = (board.splat(0), board.splat(0), board.splat(1));
        for (cell, &key) in self.keys.iter() {
            let count = board.at(cell).count_ones();
            (candidates, fewest) = (candidates + count, fewest.min(count));
            best = best.max(board.splat(key).saturating_sub(look_up::<S>(&PENALTIES, count) << 8));
        }
        survivors.keep::<S>(fewest.simd_ne(0));
        Survey { surplus: candidates - 81, choices: best & 255 }
    }
}
