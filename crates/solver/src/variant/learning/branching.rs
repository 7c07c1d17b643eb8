//! Which candidate to guess.
//!
//! Cells, candidates and digits gain a score from each conflict that they have a part in, and later conflicts count
//! more. A guess goes by the product of the three, and by how much it has struck before. Cells lead in a killer, and
//! digits where a puzzle turns on where one of them goes.

use fearless_simd::{f32x16, prelude::*, u32x16};
use nonet_board::{ByCell, Cell};

use super::analysis::Lesson;
use super::network::Network;
use super::trail::Step;
use crate::variant::cell_masks::Masks;
use crate::variant::mask::{self, Mask};
use crate::variant::per_digit::{PerDigit, load, only};

/// How much more each conflict counts than the one before.
const GROWTH: f32 = 1.003;

/// Scores are divided by this now and then, so that their products stay in range.
const RESCALE: f32 = 100.0;

/// A clause with so many levels counts once, and others by the inverse square.
const USUAL_LEVELS: u32 = 6;

/// What a candidate is taken to strike before it has been tried, and the weight of its latest try.
const FIRST_IMPACT: f32 = 50.0;
const IMPACT_WEIGHT: f32 = 0.1;

/// The digits' scores start this high, so that no digit leads for a few conflicts.
const FIRST_DIGIT_SCORE: f32 = 200.0;

#[derive(Clone, Copy, Debug)]
struct Candidates {
    scores: PerDigit,
    /// A running mean of how many candidates a guess has struck.
    impacts: PerDigit,
}

#[derive(Clone, Debug)]
pub(super) struct Branching {
    cells: ByCell<f32>,
    candidates: Vec<Candidates>,
    digits: PerDigit,
    /// What the next conflict is worth.
    bump: f32,
}

impl Branching {
    /// Before any conflict, the cells of small constraints come first.
    pub fn new(network: &Network) -> Self {
        let first = |cell| 1 + network.houses.count(cell) + 2 * network.pairs.partners(cell);
        let mut cells = ByCell::from_fn(|cell| first(cell) as f32);
        for scope in network.entries.iter().map(|entry| entry.cells) {
            let share = 9.0 / scope.len() as f32;
            scope.iter().for_each(|cell| cells[cell] += share);
        }
        let candidates = vec![Candidates { scores: [1.0; 16], impacts: [FIRST_IMPACT; 16] }; 81];
        Self { cells, candidates, digits: [FIRST_DIGIT_SCORE; 16], bump: 1.0 }
    }

    #[inline(always)]
    pub fn learn<S: Simd>(&mut self, simd: S, lesson: &Lesson, levels: u32, root: &Masks) {
        // A clause that rests on few guesses shows where the search is cheap.
        let bump = self.bump * (USUAL_LEVELS * USUAL_LEVELS) as f32 / (levels * levels) as f32;
        let mut totals = load(simd, &self.digits);
        for cell in lesson.involved.load(simd).cells() {
            let (lost, kept) = (lesson.involved[cell], root[cell] & !lesson.involved[cell]);
            self.cells[cell] += bump * mask::count(lost) as f32 * RECIPROCALS[mask::count(root[cell])];
            // A cell that lost most of its digits matters for those that it kept.
            let digits = if kept != 0 && mask::count(kept) < mask::count(lost) { kept } else { lost };
            let shares = only(digits, f32x16::splat(simd, bump * RECIPROCALS[mask::count(digits)]));
            let scores = &mut self.candidates[cell.index()].scores;
            (load(simd, scores) + shares).store_slice(scores);
            totals += shares;
        }
        totals.store_slice(&mut self.digits);
        self.bump *= GROWTH;
        if self.bump > RESCALE {
            self.rescale();
        }
    }

    #[cold]
    fn rescale(&mut self) {
        // The floor keeps products clear of subnormal numbers, which are slow.
        let divide =
            |scores: &mut [f32]| scores.iter_mut().for_each(|it| *it = (*it / RESCALE).max(1.0 / RESCALE));
        self.candidates.iter_mut().for_each(|candidates| divide(&mut candidates.scores));
        divide(self.cells.values_mut());
        divide(&mut self.digits);
        self.bump /= RESCALE;
    }

    /// Notes how many candidates a guess has struck.
    pub fn note_impact(&mut self, (cell, digit): (Cell, Mask), struck: u32) {
        let impact = &mut self.candidates[cell.index()].impacts[digit.trailing_zeros() as usize];
        *impact += (struck as f32 - *impact) * IMPACT_WEIGHT;
    }

    /// A cell and a digit for it. Some cell must be open. The powers in the product gave the fewest conflicts.
    #[inline(always)]
    pub fn choose<S: Simd>(&self, simd: S, position: &Step) -> (Cell, Mask) {
        // Positive numbers compare as their bits do, and the last seven of those can name the cell.
        let mut best = u32x16::splat(simd, 0);
        for cell in position.open {
            let (digits, Candidates { scores, impacts }) =
                (position.masks[cell], &self.candidates[cell.index()]);
            let weight = self.cells[cell] * RECIPROCALS[mask::count(digits)];
            let products = load(simd, scores) * load(simd, impacts) * (weight * weight * weight);
            best = best.max((only(digits, products).bitcast::<u32x16<S>>() | 127) ^ cell.index() as u32);
        }
        let (mut choice, mut highest) = ((Cell::ALL[0], 0), 0.0);
        for (digit, (bits, total)) in best.to_array().into_iter().zip(self.digits).take(9).enumerate() {
            let product = f64::from(f32::from_bits(bits & !127)) * f64::from(total * total.sqrt());
            if product > highest {
                (choice, highest) = ((Cell::ALL[!bits as usize & 127], 1 << digit), product);
            }
        }
        choice
    }
}

const RECIPROCALS: [f32; 10] =
    [1.0, 1.0, 1.0 / 2.0, 1.0 / 3.0, 1.0 / 4.0, 1.0 / 5.0, 1.0 / 6.0, 1.0 / 7.0, 1.0 / 8.0, 1.0 / 9.0];
