//! The kernel for one node, on the node as it is stored: a vector holds one, two or four of its digits.

use fearless_simd::prelude::*;

use super::layout::{BAND, BOARD, ROW, ROW_STARTS};
use super::node::Node;
use super::report::Status;
use super::tally::Tally;
use super::vector::{Vector, unrolled};

/// The first cell of each triad: the three cells that a row and a box share.
const TRIAD_STARTS: u32 = 0o111 * ROW_STARTS;

/// Runs rounds on one node until it is dead, solved or stalled.
#[inline(always)]
pub(super) fn settle<S: Simd, V: Vector<S>>(simd: S, node: &mut Node) -> Status {
    match V::BLOCKS {
        1 => settle_in::<S, V, 9>(simd, node),
        2 => settle_in::<S, V, 5>(simd, node),
        _ => settle_in::<S, V, 3>(simd, node),
    }
}

#[inline(always)]
fn settle_in<S: Simd, V: Vector<S>, const N: usize>(simd: S, node: &mut Node) -> Status {
    let mut digits = [V::splat(simd, 0); N];
    for (index, vector) in digits.iter_mut().enumerate() {
        *vector =
            V::from_blocks(simd, |block| node.0.get(index * V::BLOCKS + block).copied().unwrap_or_default());
    }
    let mut singles = tally(&digits).exactly_one();
    let status = loop {
        match round(&mut digits, &mut singles) {
            Status::Moving => {}
            Status::Dead => return Status::Dead,
            status => break status,
        }
    };
    for (digit, places) in node.0.iter_mut().enumerate() {
        *places = digits[digit / V::BLOCKS].block(digit % V::BLOCKS);
    }
    status
}

/// Applies every rule once to every digit. `singles` are the cells with one candidate, before and after.
#[inline(always)]
fn round<S: Simd, V: Vector<S>, const N: usize>(digits: &mut [V; N], singles: &mut V) -> Status {
    let simd = singles.token();
    for places in digits.iter_mut() {
        *places &= *singles | empty_rows(*places & *singles);
    }
    band_rule(digits);
    stack_rule(digits);

    // A row with one place left claims that cell. After the rules above, that covers boxes and columns too.
    let mut claims = *digits;
    for claim in &mut claims {
        *claim &= empty_rows(*claim & (*claim + BAND));
    }
    let Tally { one_or_more: claimed, two_or_more: contested, .. } = tally(&claims);

    let candidates = tally(digits);
    // Blocks past the ninth digit are padding, and must not look like a digit with no place.
    let mut least = digits[N - 1] | V::from_blocks(simd, |block| [u32::from(N < 9 && block > 0); 4]);
    for (index, (places, &claim)) in digits.iter_mut().zip(&claims).enumerate() {
        if index < N - 1 {
            least = least.min(*places);
        }
        *places = claim | *places & !claimed;
    }
    unrolled!(for distance in [1, 2] {
        if distance < digits_per_vector::<N>() {
            least = least.min(least.swap_blocks(distance));
        }
    });

    let board = V::from_blocks(simd, |_| BOARD);
    let before = std::mem::replace(singles, candidates.exactly_one() | claimed);
    // A single that goes unclaimed shares its row with another of the same digit.
    let broken = (candidates.one_or_more ^ board) | contested | before & !claimed;
    let any = |words: u64| words & 0b111 != 0;
    if any(broken.nonzero_words() | !least.nonzero_words()) {
        Status::Dead
    } else if !any((claimed ^ board).nonzero_words()) {
        if fills_columns(digits) { Status::Solved } else { Status::Dead }
    } else if any((before ^ *singles).nonzero_words()) {
        Status::Moving
    } else {
        Status::Stalled
    }
}

/// The last check of a grid whose cells are all claimed, so that each digit is once in each row. The stack rule has
/// left it in every box and column of a stack, or in none.
#[inline(always)]
fn fills_columns<S: Simd, V: Vector<S>, const N: usize>(digits: &[V; N]) -> bool {
    let mut lacking = V::splat(digits[0].token(), 0);
    for (index, &places) in digits.iter().enumerate() {
        let rows = places | places.next_band() | places.next_band().next_band();
        let is_digit =
            V::from_blocks(places.token(), |block| [ROW * u32::from(index * V::BLOCKS + block < 9), 0, 0, 0]);
        lacking |= is_digit & !(rows | rows >> 10 | rows >> 20);
    }
    lacking.nonzero_words() == 0
}

const fn digits_per_vector<const N: usize>() -> usize {
    9_usize.div_ceil(N).next_power_of_two()
}

/// Counts each cell's candidates, into every block of its node.
#[inline(always)]
fn tally<S: Simd, V: Vector<S>, const N: usize>(digits: &[V; N]) -> Tally<V> {
    let mut tally = Tally::of(*digits);
    unrolled!(for distance in [1, 2] {
        if distance < digits_per_vector::<N>() {
            tally = tally.plus(Tally {
                one_or_more: tally.one_or_more.swap_blocks(distance),
                two_or_more: tally.two_or_more.swap_blocks(distance),
                three_or_more: tally.three_or_more.swap_blocks(distance),
            });
        }
    });
    tally
}

/// Every cell of each row that has no bit, and the guards of the others.
#[inline(always)]
fn empty_rows<S: Simd, V: Vector<S>>(band: V) -> V {
    (((band + BAND) >> 9) & ROW_STARTS) + BAND
}

/// In a band, a digit pairs the rows with the boxes. Each triad shrinks to a bit, and the matrices of three vectors
/// interleave into one.
#[inline(always)]
fn band_rule<S: Simd, V: Vector<S>, const N: usize>(digits: &mut [V; N]) {
    const LOW_TWO: u32 = 3 * TRIAD_STARTS;
    let mut matrices = [V::splat(digits[0].token(), 0); 3];
    for (index, &places) in digits.iter().enumerate() {
        matrices[index / 3] |=
            ((((places & LOW_TWO) + LOW_TWO) | places) & (TRIAD_STARTS << 2)) >> (index % 3) as u32;
    }
    let keep = matchable(
        matrices,
        #[inline(always)]
        |m| m >> 10 | (m << 20) & BAND,
        #[inline(always)]
        |m| (m >> 3) & (0o077 * ROW_STARTS) | (m << 6) & (0o700 * ROW_STARTS),
    );
    for (index, places) in digits.iter_mut().enumerate() {
        let starts = (keep[index / 3] >> (2 - index % 3) as u32) & TRIAD_STARTS;
        *places &= (starts << 3) - starts;
    }
}

/// In a stack, a digit pairs the bands with the columns. The matrices of three vectors each take one row of the word.
#[inline(always)]
fn stack_rule<S: Simd, V: Vector<S>, const N: usize>(digits: &mut [V; N]) {
    let mut matrices = [V::splat(digits[0].token(), 0); 3];
    for (index, &places) in digits.iter().enumerate() {
        matrices[index / 3] |= match index % 3 {
            0 => (places | places >> 10 | places >> 20) & ROW,
            1 => (places << 10 | places | places >> 10) & (ROW << 10),
            _ => (places << 20 | places << 10 | places) & (ROW << 20),
        };
    }
    let keep = matchable(
        matrices,
        #[inline(always)]
        |m| m.next_band(),
        #[inline(always)]
        |m| (m >> 1) & (3 * TRIAD_STARTS) | (m << 2) & (4 * TRIAD_STARTS),
    );
    for (index, places) in digits.iter_mut().enumerate() {
        *places &= ((keep[index / 3] >> (10 * (index % 3)) as u32) & ROW) * ROW_STARTS;
    }
}

/// The entries of 3×3 matrices whose minor, the 2×2 matrix without their row and column, has a full diagonal.
#[inline(always)]
fn matchable<S: Simd, V: Vector<S>>(
    mut m: [V; 3],
    next_row: impl Fn(V) -> V,
    next_column: impl Fn(V) -> V,
) -> [V; 3] {
    // Each step goes through all the vectors, so that the processor has several chains to overlap. That is a tenth faster.
    let mut beside = m;
    for beside in &mut beside {
        *beside = next_column(*beside);
    }
    for (m, beside) in m.iter_mut().zip(beside) {
        *m = *m & next_row(beside) | next_row(*m) & beside;
    }
    for m in &mut m {
        *m = next_column(*m);
    }
    for m in &mut m {
        *m = next_row(*m);
    }
    m
}
