//! Where to branch when the rules stall.

use fearless_simd::{prelude::*, u32x4};
use nonet_board::Candidate;

use super::layout::{HOUSES, NEIGHBOURHOODS, bit_of, wide};
use super::node::Node;

/// How a search picks its guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// Whatever keeps the tree small. Which solution comes first then depends on the back end.
    Fastest,
    /// The lowest digit of the first open cell, so that solutions come in reading order.
    Reading,
}

impl Order {
    /// How many dead ends in a row show that a search is thrashing. The hardest known puzzles stay below that in the
    /// fastest order. Reading order thrashes easily, even on a sparse grid with no pencil marks.
    pub(super) const fn leaf_limit(self) -> u32 {
        match self {
            Self::Fastest => 8192,
            Self::Reading => 64,
        }
    }
}

/// Ways on from a stalled node, of which each solution takes exactly one: the digits of a cell, or the places of a
/// digit in a house.
#[derive(Clone, Copy)]
pub(super) struct Branches {
    /// By their bits.
    cells: u128,
    digits: u32,
}

impl Branches {
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.cells == 0
    }
}

/// In reverse reading order, which is the order to push them in.
impl Iterator for Branches {
    type Item = Guess;

    #[inline(always)]
    fn next(&mut self) -> Option<Guess> {
        let (bit, digit) = (self.cells.checked_ilog2()?, self.digits.ilog2());
        if self.digits.is_power_of_two() {
            self.cells ^= 1 << bit;
        } else {
            self.digits ^= 1 << digit;
        }
        Some(Guess { bit: bit as u8, digit: digit as u8 })
    }
}

/// A candidate in a cell that has others.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Guess {
    pub bit: u8,
    pub digit: u8,
}

impl From<Candidate> for Guess {
    fn from(candidate: Candidate) -> Self {
        Self { bit: bit_of(candidate.cell) as u8, digit: candidate.digit.index() as u8 }
    }
}

impl Node {
    /// The node must have a cell with two or more candidates.
    #[inline(always)]
    pub(super) fn branches<S: Simd>(&self, simd: S, order: Order) -> Branches {
        let candidates = self.candidates(simd);
        let (open, pairs) = (wide(*candidates.two_or_more), wide(*candidates.exactly_two()));
        let bit = match order {
            Order::Reading => open.trailing_zeros(),
            Order::Fastest if pairs == 0 => return self.scarcest_places(open),
            Order::Fastest => most_open_peers(pairs, open),
        };
        Branches { cells: 1 << bit, digits: self.digits_at(bit) }
    }

    /// The places of the digit and house that have the fewest. Guessing in a cell of three or more candidates
    /// instead can take seconds on a sparse grid.
    #[inline(always)]
    fn scarcest_places(&self, open: u128) -> Branches {
        let (mut fewest, mut best) = (u32::MAX, Branches { cells: 0, digits: 0 });
        for (digit, &places) in self.0.iter().enumerate() {
            for house in &HOUSES {
                let cells = wide(places) & open & house;
                // A house with no open place wraps round to the largest number.
                let others = cells.count_ones().wrapping_sub(1);
                if others < fewest {
                    (fewest, best) = (others, Branches { cells, digits: 1 << digit });
                }
            }
            if fewest <= 1 {
                break;
            }
        }
        best
    }

    /// The node in which the guess is right.
    #[inline(always)]
    pub(super) fn with<S: Simd>(mut self, simd: S, guess: Guess) -> Self {
        let around = &NEIGHBOURHOODS[usize::from(guess.bit) % 128];
        let (cell, peers) = (u32x4::simd_from(simd, around.cell), u32x4::simd_from(simd, around.peers));
        let digit = usize::from(guess.digit);
        let guessed = u32x4::simd_from(simd, self.0[digit]);
        for places in &mut self.0 {
            *places = (u32x4::simd_from(simd, *places) & !cell).to_array();
        }
        self.0[digit] = (guessed & !peers).to_array();
        self
    }

    /// The node in which the guess is wrong.
    #[inline(always)]
    pub(super) fn without(mut self, guess: Guess) -> Self {
        self.0[usize::from(guess.digit)][usize::from(guess.bit / 32)] &= !(1 << (guess.bit % 32));
        self
    }
}

/// The one of `cells` that sees the most `open` cells.
#[inline(always)]
fn most_open_peers(cells: u128, open: u128) -> u32 {
    let mut best = 0;
    for (mut half, offset) in [(cells as u64, 0), ((cells >> 64) as u64, 64)] {
        while half != 0 {
            let bit = half.trailing_zeros() + offset;
            best = best.max((wide(NEIGHBOURHOODS[bit as usize].peers) & open).count_ones() << 7 | bit);
            half &= half - 1;
        }
    }
    best % 128
}
