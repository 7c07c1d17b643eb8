//! Which candidate to guess.
//!
//! Cells and candidates gain a score from each conflict that they have a part in, and later conflicts count more.
//! Guessing by cells suits cages, and guessing by candidates suits puzzles that turn on where one digit goes. Both
//! are tried, and the one that learns shorter clauses gets most of the time.

use fearless_simd::Simd;
use nonet_board::{ByCell, Cell};

use super::analysis::Lesson;
use super::cell_masks::Masks;
use super::mask::{self, Mask};
use super::network::Network;
use super::trail::Step;

/// How much more each conflict counts than the one before.
const GROWTH: f32 = 1.005;
const RESCALE: f32 = 1e20;

/// A clause with so many levels counts once, and others by the inverse square.
const USUAL_LEVELS: u32 = 6;

/// The weight of the newest clause in a running mean.
const MEAN_WEIGHT: f32 = 0.005;

/// One restart in so many goes to the method that is behind.
const TRIAL_EVERY: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Cells,
    Candidates,
}

#[derive(Clone, Debug)]
pub(super) struct Branching {
    cells: ByCell<f32>,
    candidates: ByCell<[f32; 9]>,
    /// The highest score of each cell's candidates.
    best: ByCell<f32>,
    /// What the next conflict is worth.
    bump: f32,
    method: Method,
    /// For each method, a running mean of the levels in its clauses.
    levels: [f32; 2],
    turns: u32,
}

impl Branching {
    /// Before any conflict, the cells of small constraints come first.
    pub fn new(network: &Network) -> Self {
        let mut cells = ByCell::from_fn(|cell| 1.0 + 2.0 * network.pairs.partners(cell) as f32);
        for scope in network.houses.cells().iter().chain(network.entries.iter().map(|entry| &entry.cells)) {
            let share = 9.0 / scope.len() as f32;
            scope.iter().for_each(|cell| cells[cell] += share);
        }
        let best = ByCell::from_fn(|cell| cells[cell] / 10.0);
        let candidates = ByCell::from_fn(|cell| [best[cell]; 9]);
        Self { cells, candidates, best, bump: 1.0, method: Method::Cells, levels: [0.0; 2], turns: 0 }
    }

    #[inline(always)]
    pub fn learn<S: Simd>(&mut self, simd: S, lesson: &Lesson, levels: u32, root: &Masks) {
        let mean = &mut self.levels[self.method as usize];
        *mean += (levels as f32 - *mean) * if *mean == 0.0 { 1.0 } else { MEAN_WEIGHT };
        // A clause that rests on few guesses shows where the search is cheap.
        let bump = self.bump * (USUAL_LEVELS * USUAL_LEVELS) as f32 / (levels * levels) as f32;
        for cell in lesson.involved.load(simd).cells() {
            let (lost, kept) = (lesson.involved[cell], root[cell] & !lesson.involved[cell]);
            self.cells[cell] += bump * mask::count(lost) as f32 * RECIPROCALS[mask::count(root[cell])];
            // A cell that lost most of its digits matters for those that it kept.
            let digits = if kept != 0 && mask::count(kept) < mask::count(lost) { kept } else { lost };
            let share = bump * RECIPROCALS[mask::count(digits)];
            for (digit, score) in self.candidates[cell].iter_mut().enumerate() {
                *score += share * f32::from(digits >> digit & 1);
            }
            self.best[cell] = self.candidates[cell]
                .into_iter()
                .fold(0.0, |best, score| if score > best { score } else { best });
        }
        self.bump *= GROWTH;
        if self.bump > RESCALE {
            let candidates = self.candidates.values_mut().as_flattened_mut();
            let scores = candidates.iter_mut().chain(self.cells.values_mut()).chain(self.best.values_mut());
            // The floor keeps them clear of subnormal numbers, which are slow.
            scores.for_each(|score| *score = (*score / RESCALE).max(1.0 / RESCALE));
            self.bump /= RESCALE;
        }
    }

    /// Chooses the method until the next restart.
    pub fn restart(&mut self) {
        self.turns += 1;
        let [cells, candidates] = self.levels;
        let other_turn = self.turns.is_multiple_of(TRIAL_EVERY);
        self.method = if (cells < candidates) != other_turn { Method::Cells } else { Method::Candidates };
    }

    /// A cell and a digit for it, unless every cell is placed.
    #[inline(always)]
    pub fn choose(&self, position: &Step) -> Option<(Cell, Mask)> {
        let (mut choice, mut highest) = (None, 0.0);
        for cell in position.open {
            let digits = position.masks[cell];
            let weight = RECIPROCALS[mask::count(digits)];
            if self.method == Method::Cells {
                if self.cells[cell] * weight > highest {
                    (choice, highest) = (Some((cell, mask::lowest(digits))), self.cells[cell] * weight);
                }
            } else if self.best[cell] * weight > highest {
                for digit in mask::bits(digits.into()) {
                    if self.candidates[cell][digit] * weight > highest {
                        (choice, highest) = (Some((cell, 1 << digit)), self.candidates[cell][digit] * weight);
                    }
                }
            }
        }
        choice
    }
}

const RECIPROCALS: [f32; 10] =
    [1.0, 1.0, 1.0 / 2.0, 1.0 / 3.0, 1.0 / 4.0, 1.0 / 5.0, 1.0 / 6.0, 1.0 / 7.0, 1.0 / 8.0, 1.0 / 9.0];
