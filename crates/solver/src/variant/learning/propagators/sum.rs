//! One linear equation, aware of which cells must differ.

use fearless_simd::Simd;
use nonet_board::CellSet;

use super::small_sum;
use crate::variant::cell_masks::Masks;
use crate::variant::equation::Equation;
use crate::variant::grouped_sum::{GroupedSum, Term};
use crate::variant::learning::board::{Board, Propagated, require};
use crate::variant::mask::{self, Mask};
use crate::variant::peers::Peers;

#[derive(Clone, Debug)]
pub(in crate::variant::learning) struct Sum {
    sum: GroupedSum,
    cells: CellSet,
    negated: CellSet,
    /// The cells with a factor other than 1 or -1.
    scaled: CellSet,
}

pub(in crate::variant::learning) struct Slack {
    /// How far the terms must rise from their least sum to make the total.
    pub up: i32,
    /// How far they must fall from their greatest.
    pub down: i32,
    /// How far one term can range.
    widest: i32,
}

impl Sum {
    pub fn new(equation: &Equation, peers: &Peers) -> Self {
        let with = |test: fn(i32) -> bool| {
            equation.terms.iter().filter(|term| test(term.1)).map(|term| term.0).collect()
        };
        let (negated, scaled) = (with(|factor| factor < 0), with(|factor| factor.abs() != 1));
        Self { sum: GroupedSum::new(equation, peers), cells: equation.cells(), negated, scaled }
    }

    #[inline(always)]
    pub fn slack(&self, position: &Masks) -> Slack {
        let ([mut up, mut down], mut widest, mut taken) = (self.sum.totals, 0, 0u32);
        // Both ends at once, in the halves of a word, and with no branch.
        for term in &self.sum.terms {
            let mask = position[term.cell];
            let lowest = mask::ends(mask).rotate_left(16 * u32::from(term.negated));
            let next = taken.wrapping_add(lowest) & !taken;
            up -= term.factor * (next.trailing_zeros() as i32 + 1);
            down -= term.factor * ((next >> 16).trailing_zeros() as i32 + 1);
            widest = widest.max(term.factor * mask::span(mask));
            taken = (taken | next) * u32::from(term.continues);
        }
        Slack { up, down, widest }
    }

    #[inline(always)]
    pub fn propagate<S: Simd>(&self, board: &mut Board<'_, S>) -> Propagated {
        let Slack { up, down, widest } = self.slack(&board.masks);
        require(up.min(down) >= 0)?;
        let open = self.cells & board.open;
        if (2..=3).contains(&open.len()) && !open.intersects(self.scaled) {
            let placed =
                |term: &Term| term.factor * mask::sum(mask::if_single(term.oriented(board.at(term.cell))));
            let rest = self.sum.totals[0] - self.sum.terms.iter().map(placed).sum::<i32>();
            return small_sum::propagate(board, open, self.negated, rest);
        }
        if up.min(down) < widest {
            let position = board.masks;
            for group in self.sum.groups() {
                let masks = || group.iter().map(|term| term.oriented(position[term.cell]));
                let (least, most) = (least_digits(masks()), least_digits(masks().map(mask::reversed)));
                let (up, down) = if group[0].factor == 1 {
                    (up, down)
                } else {
                    (up / group[0].factor, down / group[0].factor)
                };
                for (term, mask) in group.iter().zip(masks()) {
                    let keep =
                        within(mask, least, up) & mask::reversed(within(mask::reversed(mask), most, down));
                    board.keep(term.cell, term.oriented(keep));
                }
            }
        }
        Ok(())
    }

    /// If the least sum is too high or the greatest too low, keeps as few bounds as still make it so.
    #[inline(always)]
    pub fn blame(&self, position: &Masks, assumed: &mut Masks) -> bool {
        let Slack { up, down, .. } = self.slack(position);
        let (too_low, mut excess) = if up < 0 { (false, -1 - up) } else { (true, -1 - down) };
        if excess < 0 {
            return false;
        }
        for group in self.sum.groups() {
            let oriented = |mask| mask::reversed_if(mask, group[0].negated != too_low);
            let mut bounds = [0; 9];
            for (bound, term) in bounds.iter_mut().zip(group) {
                *bound = mask::lowest(oriented(position[term.cell]));
            }
            let least = |bounds: [Mask; 9]| group[0].factor * mask::wide_sum(least_digits(bounds));
            let mut sum = least(bounds);
            for (at, term) in group.iter().enumerate() {
                let mut lower = oriented(assumed[term.cell]) & bounds[at].wrapping_sub(1);
                while lower != 0 && excess > 0 {
                    let mut relaxed = bounds;
                    relaxed[at] = mask::highest(lower);
                    let fall = sum - least(relaxed);
                    if fall > excess {
                        break;
                    }
                    (bounds, excess, sum, lower) = (relaxed, excess - fall, sum - fall, lower & !relaxed[at]);
                }
                assumed[term.cell] &= !oriented(lower);
            }
        }
        true
    }
}

impl Term {
    #[inline(always)]
    const fn oriented(self, mask: Mask) -> Mask {
        mask::reversed_if(mask, self.negated)
    }
}

/// The lowest different digits that cells can take. Where they can take none, the digits run past 9.
#[inline(always)]
fn least_digits(masks: impl IntoIterator<Item = Mask>) -> Mask {
    // The carry runs to the first free digit.
    masks.into_iter().fold(0, |taken: Mask, mask| taken | taken.wrapping_add(mask::lowest(mask)))
}

/// The digits that raise a group's least sum by at most `slack`. A cell that moves up frees at most the top of the
/// run of `least` that its lowest digit is in.
#[inline(always)]
fn within(mask: Mask, least: Mask, slack: i32) -> Mask {
    let past_run = least.wrapping_add(mask::lowest(mask)) & !least;
    mask::up_to(past_run.trailing_zeros() as i32 + slack)
}
