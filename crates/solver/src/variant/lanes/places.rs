//! Guessing among the places of a digit in a house, for puzzles that turn on where a digit goes.

use fearless_simd::{f32x16, prelude::*, u32x16};
use nonet_board::{ByCell, Cell, CellSet};
use nonet_rules::Rules;

use super::houses::first_64;
use crate::variant::cell_lists::padded;
use crate::variant::cell_masks::{Masks, Vectors};
use crate::variant::mask::{self, Mask};
use crate::variant::per_digit;

/// What a place adds to its score, so that the sum over a house gives their number too. No score is above 1.
const PLACE: f32 = 16.0;

/// The digits' failures start this high, so that no digit leads for a few of them.
const FIRST_FAILURES: f32 = 10.0;

#[derive(Clone, Debug)]
pub(super) struct Places {
    /// Each as a set and in order.
    houses: Vec<(CellSet, [Cell; 9])>,
    size: usize,
    /// How often each digit has had no place in a house.
    failures: [f32; 9],
    /// What those make each digit count for.
    weights: [f32; 9],
}

impl Places {
    pub fn new(rules: &Rules) -> Self {
        let houses = first_64(rules).iter().map(|&house| (house, padded(house))).collect();
        Self { houses, size: rules.layout().size(), failures: [FIRST_FAILURES; 9], weights: [1.0; 9] }
    }

    pub fn note_failure(&mut self, digits: Mask) {
        mask::bits(digits.into()).for_each(|digit| self.failures[digit] += 1.0 / mask::count(digits) as f32);
    }

    /// Takes in the failures since it last did. A weight is a digit's failures over the mean, to the power 1.5.
    pub fn update(&mut self) {
        let mean = self.failures[..self.size].iter().sum::<f32>() / self.size as f32;
        self.weights = self.failures.map(|failures| failures / mean * (failures / mean).sqrt());
    }

    /// The best places and their digit, unless the digits of `cell` are better. Either counts by its cells' mean score,
    /// over the square of its number of guesses.
    #[inline(always)]
    pub fn choose<S: Simd>(
        &self,
        simd: S,
        position: &Masks,
        scores: &ByCell<f32>,
        cell: Cell,
    ) -> Option<(CellSet, Mask)> {
        let none = f32x16::splat(simd, 0.0);
        let mut by_digit = ByCell::splat(none);
        for (cell, &score) in scores.iter() {
            by_digit[cell] = per_digit::only(position[cell], none + (PLACE + score));
        }
        // Positive numbers compare as their bits do, and the last six of those can name the house.
        let mut best = u32x16::splat(simd, 0);
        for (index, (_, cells)) in (0..).zip(&self.houses) {
            let mut sum = none;
            for &cell in &cells[..self.size] {
                sum += by_digit[cell];
            }
            let count = (sum * (1.0 / PLACE)).floor();
            let value = count.simd_gt(1.0).select((sum - count * PLACE) / (count * count * count), none);
            best = best.max((value.bitcast::<u32x16<S>>() | 63) ^ index);
        }
        let (mut choice, mut highest) = (None, scores[cell] / mask::count(position[cell]).pow(2) as f32);
        for (digit, (bits, weight)) in best.to_array().into_iter().zip(self.weights).enumerate() {
            let value = f32::from_bits(bits & !63) * weight;
            if value > highest {
                (choice, highest) = (Some((self.houses[!bits as usize & 63].0, 1 << digit)), value);
            }
        }
        let (house, digit) = choice?;
        Some((house & (position.load(simd) & Vectors::splat(simd, digit)).cells(), digit))
    }
}
