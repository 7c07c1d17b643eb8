//! One linear equation: bounds that know which cells differ, and every way for the last two cells.

use fearless_simd::prelude::*;

use super::digits::{self, lowest, only, power_of_two, reversed};
use super::positions::{Board, Flags, Lanes, Vector};
use crate::variant::equation::Equation;
use crate::variant::grouped_sum::GroupedSum;

/// What is noted of a term between the two passes. A cell may be in two terms, so the second pass reads no board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Note {
    /// Its digits, and the same reversed.
    masks: [Lanes; 2],
    /// For the first term of a group, the lowest different digits that the group can take, of each of those.
    extremes: [Lanes; 2],
}

/// Whether every slack fits in a lane, with its sign.
pub(super) fn fits(equation: &Equation) -> bool {
    let factors: i32 = equation.terms.iter().map(|term| term.1.abs()).sum();
    factors * 10 + equation.total.abs() <= i16::MAX as i32 / 2
}

/// Gives the lanes in which the sum can still be made. There is a note for each term.
#[inline(always)]
pub(super) fn propagate<S: Simd>(board: &mut Board<'_, S>, sum: &GroupedSum, notes: &mut [Note]) -> Flags<S> {
    let (simd, none) = (board.simd, board.splat(0));
    // How far the terms must rise from their least sum, how far they must fall, and what the open ones must make.
    let [mut up, mut down] = [board.splat(sum.totals[0] as u16), board.splat(sum.totals[1] as u16)];
    let (mut rest, mut open, mut open_digits, mut first) = (up, none, none, 0);
    for group in sum.groups() {
        let (factor, mut least, mut most, mut placed) = (group[0].factor as u16, none, none, none);
        // A term with a factor counts as so many open cells that it is never one of the last two.
        let weight = board.splat(if factor == 1 { 1 } else { 3 });
        for (term, note) in group.iter().zip(&mut notes[first..]) {
            let (mask, mirror) = (board.at(term.cell), reversed::<S>(board.at(term.cell)));
            let (mask, mirror) = if term.negated { (mirror, mask) } else { (mask, mirror) };
            note.masks[0].store::<S>(mask);
            note.masks[1].store::<S>(mirror);
            // The carry runs to the first free digit.
            least |= least + lowest::<S>(mask);
            most |= most + lowest::<S>(mirror);
            let is_open = lowest::<S>(mask).simd_ne(mask);
            placed |= only::<S>(!is_open, mask);
            (open, open_digits) = (open + only::<S>(is_open, weight), open_digits ^ only::<S>(is_open, mask));
        }
        notes[first].extremes[0].store::<S>(least);
        notes[first].extremes[1].store::<S>(most);
        up -= digits::sum::<S>(least) * factor;
        down -= digits::sum::<S>(most) * factor;
        rest -= digits::sum::<S>(placed) * factor;
        first += group.len();
    }
    // Of two cells that make 18, the bounds have said all.
    let (two_open, shift) = (open.simd_eq(2) & rest.simd_ne(18), power_of_two::<S>(!rest + 18));
    let (unscaled, mut first) = ([power_of_two::<S>(up), power_of_two::<S>(down)], 0);
    for group in sum.groups() {
        let [least, most] = [notes[first].extremes[0].load(simd), notes[first].extremes[1].load(simd)];
        let [rise, fall] = match group[0].factor as u16 {
            1 => unscaled,
            factor => {
                [power_of_two::<S>(divided::<S>(up, factor)), power_of_two::<S>(divided::<S>(down, factor))]
            }
        };
        for (term, note) in group.iter().zip(&notes[first..]) {
            let [mask, mirror] = [note.masks[0].load(simd), note.masks[1].load(simd)];
            // A cell that moves up frees at most the top of the run that its lowest digit is in.
            let low = ((least + lowest::<S>(mask)) & !least) * rise - 1;
            let high = ((most + lowest::<S>(mirror)) & !most) * fall - 1;
            // The other open cell's digits, moved so that each stands for this cell's reversed.
            let complements = ((open_digits ^ mask) * shift) >> 7;
            let high = (two_open & lowest::<S>(mask).simd_ne(mask)).select(high & complements, high);
            board.keep(
                term.cell,
                if term.negated { reversed::<S>(low) & high } else { low & reversed::<S>(high) },
            );
        }
        first += group.len();
    }
    ((up | down) >> 15).simd_eq(0)
}

/// The slack over the factor, up to 9. It may come out too high, which only strikes less.
#[inline(always)]
fn divided<S: Simd>(slack: Vector<S>, factor: u16) -> Vector<S> {
    (slack.min(Vector::<S>::splat(slack.token(), 9 * factor)) * 4096u16.div_ceil(factor)) >> 12
}
