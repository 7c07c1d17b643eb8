//! A given sum whose factors are all 1 or -1: bounds that know which cells differ, and every way for the last two cells.

use fearless_simd::prelude::*;

use super::digits::{self, lowest, only, power_of_two, reversed};
use super::positions::{Board, Flags, Lanes, Vector};
use crate::variant::grouped_sum::{GroupedSum, Term};

/// Further than any sum of 81 digits reaches, and near enough for sixteen bits.
const FAR: i32 = 1000;

/// Gives the lanes in which the sum can still be made.
#[inline(always)]
pub(super) fn propagate<S: Simd>(
    board: &mut Board<'_, S>,
    sum: &GroupedSum,
    extremes: &mut [[Lanes; 2]],
) -> Flags<S> {
    let none = board.splat(0);
    let [up, down] = sum.totals.map(|total| total.clamp(-FAR, FAR) as u16);
    // How far the terms must rise from their least sum, how far they must fall, and what the open ones must make.
    let (mut up, mut down, mut rest) = (board.splat(up), board.splat(down), board.splat(up));
    let (mut open, mut open_digits) = (none, none);
    for (group, extremes) in sum.groups().zip(&mut *extremes) {
        let (mut least, mut most, mut placed) = (none, none, none);
        for term in group {
            let [mask, mirror] = oriented(board, term);
            // The carry runs to the first free digit.
            least |= least + lowest::<S>(mask);
            most |= most + lowest::<S>(mirror);
            let is_open = lowest::<S>(mask).simd_ne(mask);
            placed |= only::<S>(!is_open, mask);
            (open, open_digits) =
                (open + only::<S>(is_open, none + 1), open_digits ^ only::<S>(is_open, mask));
        }
        extremes[0].store::<S>(least);
        extremes[1].store::<S>(most);
        (up, down, rest) =
            (up - digits::sum::<S>(least), down - digits::sum::<S>(most), rest - digits::sum::<S>(placed));
    }
    let possible = ((up | down) >> 15).simd_eq(0);
    let (up, down) = (power_of_two::<S>(up), power_of_two::<S>(down));
    // Of two cells that make 18, the bounds have said all.
    let (two_open, shift) = (open.simd_eq(2) & rest.simd_ne(18), power_of_two::<S>(!rest + 18));
    for (group, [least, most]) in sum.groups().zip(&*extremes) {
        let (least, most) = (least.load(board.simd), most.load(board.simd));
        for term in group {
            let [mask, mirror] = oriented(board, term);
            // A cell that moves up frees at most the top of the run that its lowest digit is in.
            let low = ((least + lowest::<S>(mask)) & !least) * up - 1;
            let high = ((most + lowest::<S>(mirror)) & !most) * down - 1;
            let complements = ((open_digits ^ mask) * shift) >> 7;
            let high = (two_open & lowest::<S>(mask).simd_ne(mask)).select(high & complements, high);
            board.keep(
                term.cell,
                if term.negated { reversed::<S>(low) & high } else { low & reversed::<S>(high) },
            );
        }
    }
    possible
}

/// A term's digits, and the same reversed.
#[inline(always)]
fn oriented<S: Simd>(board: &Board<'_, S>, term: &Term) -> [Vector<S>; 2] {
    let mask = board.at(term.cell);
    if term.negated { [reversed::<S>(mask), mask] } else { [mask, reversed::<S>(mask)] }
}
