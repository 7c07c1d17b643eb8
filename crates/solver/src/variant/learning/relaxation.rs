//! The linear relaxation of the houses and the sums, in which a cell may hold shares of several digits.
//!
//! It seeks shares that keep every rule and give each candidate a little. Where there are none, least squares leaves
//! each rule with an error. The rules added up, each times its error, are an equation that rules out candidates. That is
//! the way into a puzzle whose sums are loose one by one and tight together.

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use nonet_board::{ByCell, Cell, CellSet};
use nonet_rules::Rules;

use crate::variant::cell_masks::Masks;
use crate::variant::equation::Equation;
use crate::variant::mask::{self, Mask};
use crate::variant::per_digit::{PerDigit, load, only};

/// Only so many sums are used, which bounds the time of a round.
const MOST_SUMS: usize = 64;

/// The errors are tried on the candidates after every so many rounds of descent.
const ROUNDS: u64 = 100;

/// It ends when all errors are below this, or after so many tries in all, or so many in a row that strike nothing.
const NO_ERROR: f32 = 3e-4;
const MOST_TRIES: u64 = 30;
const MOST_IDLE_TRIES: u64 = 6;

/// The steps of work that a round counts for.
const ROUND_WORK: u64 = 30;

/// The part of an even share that each candidate must get.
const LEAST_SHARE: f32 = 0.1;
const MOST_MOMENTUM: f32 = 0.99;

/// Each digit less the middle one. Counted from there, a sum's error is independent of its cells' errors.
const VALUES: PerDigit = [-4., -3., -2., -1., 0., 1., 2., 3., 4., 0., 0., 0., 0., 0., 0., 0.];

/// The position without the candidates that the relaxation rules out.
pub(super) fn narrow(
    level: Level,
    rules: &Rules,
    sums: &[Equation],
    mut position: Masks,
    work: &mut u64,
) -> Masks {
    let (mut relaxation, mut idle) = (Relaxation::new(rules, &sums[..sums.len().min(MOST_SUMS)]), 0);
    for _ in 0..MOST_TRIES {
        dispatch!(level, simd => for _ in 0..ROUNDS {
            relaxation.descend(simd, &position);
        });
        *work += ROUNDS * ROUND_WORK;
        let Some(narrowed) = relaxation.narrowed(&position) else { break };
        (idle, position) = (if narrowed == position { idle + 1 } else { 0 }, narrowed);
        if idle == MOST_IDLE_TRIES {
            break;
        }
    }
    position
}

/// A house or a sum.
struct Row {
    terms: Vec<(Cell, i32)>,
    /// What a sum's values make. A house holds each digit once.
    total: Option<i32>,
    /// The inverse of its squared length.
    scale: f32,
    /// A house's error for each digit, or a sum's one error times `VALUES`.
    errors: PerDigit,
}

#[derive(Clone, Copy, Default)]
struct Shares {
    now: PerDigit,
    /// Where momentum would take them. The errors are those of this point.
    ahead: PerDigit,
    /// The errors of the cell's rows, added up.
    slope: PerDigit,
    /// How many rows the cell is in.
    rows: f32,
}

struct Relaxation {
    board: CellSet,
    digits: Mask,
    rows: Vec<Row>,
    shares: Vec<Shares>,
    rounds: f32,
}

impl Relaxation {
    fn new(rules: &Rules, sums: &[Equation]) -> Self {
        let houses = rules.houses().iter().map(|house| (house.iter().map(|cell| (cell, 1)).collect(), None));
        let sums = sums.iter().map(|Equation { terms, total }| (terms.clone(), Some(*total)));
        let (mut rows, mut shares) = (Vec::new(), vec![Shares::default(); 81]);
        for (terms, total) in houses.chain(sums) {
            let (mut middle, mut length) = (0, 0.0);
            for &(cell, factor) in &terms {
                (middle, length) = (middle + 5 * factor, length + factor as f32 * factor as f32);
                shares[cell.index()].rows += 1.0;
            }
            // The squares of `VALUES` add up to 60.
            let scale = 1.0 / if total.is_some() { 60.0 * length.max(1.0) } else { length };
            rows.push(Row { terms, total: total.map(|total| total - middle), scale, errors: [0.0; 16] });
        }
        let layout = rules.layout();
        Self { board: layout.cells(), digits: layout.digits().bits(), rows, shares, rounds: 0.0 }
    }

    /// One round of accelerated gradient descent.
    #[inline(always)]
    fn descend<S: Simd>(&mut self, simd: S, position: &Masks) {
        let values = load(simd, &VALUES);
        for row in &mut self.rows {
            let mut sum = f32x16::splat(simd, 0.0);
            for &(cell, factor) in &row.terms {
                sum += load(simd, &self.shares[cell.index()].ahead) * factor as f32;
            }
            let excess = match row.total {
                None => sum - only(self.digits, f32x16::splat(simd, 1.0)),
                Some(total) => values * (sum_of(sum * values) - total as f32),
            };
            let errors = excess * row.scale;
            errors.store_slice(&mut row.errors);
            for &(cell, factor) in &row.terms {
                let slope = &mut self.shares[cell.index()].slope;
                (load(simd, slope) + errors * factor as f32).store_slice(slope);
            }
        }
        let momentum = (self.rounds / (self.rounds + 3.0)).min(MOST_MOMENTUM);
        self.rounds += 1.0;
        for cell in self.board {
            let (shares, count) = (&mut self.shares[cell.index()], mask::count(position[cell]) as f32);
            let ahead = load(simd, &shares.ahead);
            // A cell's own shares add up to 1.
            let slope = load(simd, &std::mem::take(&mut shares.slope)) + (sum_of(ahead) - 1.0) / 9.0;
            let least = f32x16::splat(simd, if count > 1.0 { LEAST_SHARE / count } else { 1.0 });
            let next = only(position[cell], (ahead - slope * (1.0 / (shares.rows + 1.0))).max(least));
            (next + (next - load(simd, &shares.now)) * momentum).store_slice(&mut shares.ahead);
            next.store_slice(&mut shares.now);
        }
    }

    /// The position without the candidates that the errors rule out, unless there is no error to speak of.
    fn narrowed(&self, position: &Masks) -> Option<Masks> {
        let errors = self.rows.iter().flat_map(|row| row.errors);
        let largest = errors.fold(0.0, |largest, error| error.abs().max(largest));
        if largest < NO_ERROR {
            return None;
        }
        // Any multipliers give a true equation, and with whole ones it is exact.
        let (mut costs, mut slack) = (ByCell::splat([0; 9]), 0);
        for row in &self.rows {
            let whole = |digit: usize| (row.errors[digit] * (1e6 / largest)) as i64;
            for digit in mask::bits(self.digits.into()) {
                let multiplier =
                    if row.total.is_some() { whole(5) * VALUES[digit] as i64 } else { whole(digit) };
                row.terms
                    .iter()
                    .for_each(|&(cell, factor)| costs[cell][digit] += i64::from(factor) * multiplier);
                slack += if row.total.is_some() { 0 } else { multiplier };
            }
            slack += whole(5) * i64::from(row.total.unwrap_or(0));
        }
        let digits = |cell| mask::bits(position[cell].into());
        let least = |cell| digits(cell).map(|digit| costs[cell][digit]).min().unwrap_or(0);
        slack -= self.board.iter().map(least).sum::<i64>();
        Some(Masks::position(self.board, |cell| {
            let most = least(cell) + slack;
            digits(cell).map(|digit| Mask::from(costs[cell][digit] <= most) << digit).sum()
        }))
    }
}

/// In a fixed order, so that it rounds alike on every processor.
#[inline(always)]
fn sum_of<S: Simd>(numbers: f32x16<S>) -> f32 {
    let (low, high) = numbers.split();
    let (low, high) = (low + high).split();
    let [a, b, c, d] = (low + high).to_array();
    (a + c) + (b + d)
}

#[cfg(test)]
mod tests {
    use nonet_board::Grid;
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::Backend;

    #[test]
    fn the_relaxation_keeps_a_solution_and_strikes_alike_on_every_back_end() {
        let solution: Grid =
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
                .parse()
                .unwrap();
        let digit = |cell| i32::from(solution.get(cell).unwrap().get());
        let (rules, open) = (Rules::default(), Masks::position(CellSet::ALL, |_| mask::ALL));
        let mut struck = 0;
        for seed in 0..10 {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            // Mostly high digits are added and low ones taken away, so that the sums are tight together.
            let sum = |_| {
                let cells = Cell::ALL.sample(&mut random, 6);
                let terms: Vec<_> = cells.map(|&cell| (cell, if digit(cell) > 4 { 1 } else { -2 })).collect();
                Equation::new(terms.clone(), terms.iter().map(|&(cell, factor)| factor * digit(cell)).sum())
            };
            let sums: Vec<Equation> = (0..40).map(sum).collect();
            let narrow_on = |backend: Backend| narrow(backend.level().unwrap(), &rules, &sums, open, &mut 0);
            let narrowed = narrow_on(Backend::best());
            assert!(
                Cell::ALL.into_iter().all(|cell| narrowed[cell] >> (digit(cell) - 1) & 1 == 1),
                "seed {seed}"
            );
            assert!(Backend::available().all(|backend| narrow_on(backend) == narrowed), "seed {seed}");
            struck += open.surplus() - narrowed.surplus();
        }
        assert!(struck > 1000, "only {struck} candidates were struck");
    }
}
