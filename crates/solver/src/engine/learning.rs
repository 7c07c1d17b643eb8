//! Weighted guesses and restarts, for a search that thrashes.
//!
//! Pencil marks can hide a small contradiction, such as four cells of a row with three digits between them, in an
//! otherwise open board. The usual guesses go elsewhere and meet it again under each of billions of ways to fill
//! the rest. This search is slower for each node, but learns where guesses fail, and starts again from there.

use fearless_simd::prelude::*;
use nonet_board::{Cell, Grid, House};

use super::guess::Guess;
use super::layout::{HOUSES, bit_of, wide};
use super::node::Node;
use super::report::Status;
use super::{Engine, Found};

/// How much each failure outweighs the one before.
const GROWTH: f32 = 1.02;

/// How often guesses have failed lately: in each cell, and for each digit in each house.
struct Blame {
    cells: [f32; 128],
    houses: [[f32; House::ALL.len()]; 9],
    next: f32,
}

impl Blame {
    fn add(&mut self, guess: Guess) {
        self.cells[usize::from(guess.bit)] += self.next;
        for (blame, house) in self.houses[usize::from(guess.digit)].iter_mut().zip(&HOUSES) {
            *blame += self.next * f32::from((house >> guess.bit) as u8 & 1);
        }
        self.next *= GROWTH;
        if self.next > 1e9 {
            for blame in self.cells.iter_mut().chain(self.houses.as_flattened_mut()) {
                *blame = (*blame / self.next).max(1e-9);
            }
            self.next = 1.0;
        }
    }

    /// A candidate of the cell, or of the digit and house, that has the most blame for each of its options.
    #[inline(always)]
    fn guess(&self, node: &Node, open: u128) -> Guess {
        let (mut most, mut best) = (0.0, Guess::default());
        let mut consider = |blame: f32, options: u32, bit: u32, digit: u32| {
            let score = blame / (options * options) as f32;
            if options > 0 && score > most {
                (most, best) = (score, Guess { bit: bit as u8, digit: digit as u8 });
            }
        };
        for bit in Cell::ALL.iter().map(|&cell| bit_of(cell)).filter(|bit| open >> bit & 1 == 1) {
            let digits = node.digits_at(bit as u32);
            consider(self.cells[bit], digits.count_ones(), bit as u32, digits.trailing_zeros());
        }
        for (digit, (&places, blames)) in (0..).zip(node.0.iter().zip(&self.houses)) {
            for (house, &blame) in HOUSES.iter().zip(blames) {
                let places = wide(places) & open & house;
                consider(blame, places.count_ones(), places.trailing_zeros(), digit);
            }
        }
        best
    }
}

/// Counts the solutions of `root` up to `limit`.
#[inline(always)]
pub(super) fn search<S: Simd>(simd: S, root: &Node, limit: u64) -> Found {
    let mut blame = Blame { cells: [1.0; 128], houses: [[1.0; House::ALL.len()]; 9], next: 1.0 };
    let mut restart_after: i64 = 32;
    'restart: loop {
        restart_after += restart_after / 4;
        let (mut found, mut dead_ends) = (Found::default(), 0);
        let mut stack = vec![(*root, None)];
        while found.solutions < limit
            && let Some((mut node, last_guess)) = stack.pop()
        {
            match Engine(simd.level()).settle(&mut node) {
                Status::Solved => {
                    found.solutions += 1;
                    found.first = found.first.or(Grid::from_values(Engine(simd.level()).singles(&node)));
                    // Each solution is work that a restart would lose.
                    dead_ends -= 8;
                }
                Status::Dead => {
                    if let Some(guess) = last_guess {
                        blame.add(guess);
                    }
                    dead_ends += 1;
                    if dead_ends > restart_after {
                        continue 'restart;
                    }
                }
                Status::Moving | Status::Stalled => {
                    let guess = blame.guess(&node, wide(*node.candidates(simd).two_or_more));
                    stack.push((node.without(guess), Some(guess)));
                    stack.push((node.with(simd, guess), Some(guess)));
                }
            }
        }
        return found;
    }
}
