//! The rules on nodes as they are stored, a digit to a block: the kernel for one node, or for a few.
//!
//! A vector holds several digits of one node ([`settle`]) or one digit of several nodes ([`advance`]).

use fearless_simd::prelude::*;

use super::layout::{BAND, BOARD, GUARDS, ROW, ROW_STARTS};
use super::node::Node;
use super::report::{Report, Status};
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
        match round(&mut digits, &mut singles).status(0) {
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

/// Runs a round on each of the first `lanes` nodes. Those after them, up to a whole vector, are scratch.
#[inline(always)]
pub(super) fn advance<S: Simd, V: Vector<S>>(simd: S, nodes: &mut [Node], lanes: usize, report: &mut Report) {
    for first in (0..lanes).step_by(V::BLOCKS) {
        let nodes = &mut nodes[first..first + V::BLOCKS];
        let mut digits = [V::splat(simd, 0); 9];
        for (digit, vector) in digits.iter_mut().enumerate() {
            *vector = V::from_blocks(simd, |block| nodes[block].0[digit]);
        }
        let mut singles = tally(&digits).exactly_one();
        let signs = round(&mut digits, &mut singles);
        for (digit, vector) in digits.iter().enumerate() {
            for (block, node) in nodes.iter_mut().enumerate() {
                node.0[digit] = vector.block(block);
            }
        }
        for block in 0..V::BLOCKS {
            report.record(first + block, signs.status(block));
        }
    }
}

/// What a round shows, with a bit for each word of the vector.
struct Signs {
    dead: u64,
    moved: u64,
    open: u64,
}

impl Signs {
    #[inline(always)]
    fn status(&self, block: usize) -> Status {
        let any = |words: u64| words >> (4 * block) & 0b111 != 0;
        if any(self.dead) {
            Status::Dead
        } else if any(self.moved) {
            Status::Moving
        } else if any(self.open) {
            Status::Stalled
        } else {
            // The node entered the round with 81 singles, so the round has checked them.
            Status::Solved
        }
    }
}

/// Applies every rule once to every digit. `singles` are the cells with one candidate, before and after.
#[inline(always)]
fn round<S: Simd, V: Vector<S>, const N: usize>(digits: &mut [V; N], singles: &mut V) -> Signs {
    let simd = singles.token();
    for places in digits.iter_mut() {
        *places &= *singles | !rows_with(*places & *singles);
    }
    unrolled!(for first in [0, 3, 6] {
        if first < N {
            let three = &mut digits[first..N.min(first + 3)];
            band_rule(three);
            stack_rule(three);
        }
    });

    // A row with one place left claims that cell. After the rules above, that covers boxes and columns too.
    let mut claims = *digits;
    for claim in &mut claims {
        *claim &= !rows_with(*claim & (*claim + BAND));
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
    Signs {
        dead: broken.nonzero_words() | !least.nonzero_words(),
        moved: (before ^ *singles).nonzero_words(),
        open: (before ^ board).nonzero_words(),
    }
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

/// Every cell of each row that has a bit.
#[inline(always)]
fn rows_with<S: Simd, V: Vector<S>>(band: V) -> V {
    let guards = (band + BAND) & GUARDS;
    guards - (guards >> 9)
}

/// In a band, a digit pairs the rows with the boxes. Each triad shrinks to a bit, and the matrices of up to three
/// vectors interleave into one.
#[inline(always)]
fn band_rule<S: Simd, V: Vector<S>>(three: &mut [V]) {
    const LOW_TWO: u32 = 3 * TRIAD_STARTS;
    let mut matrices = V::splat(three[0].token(), 0);
    for (shift, &places) in (0..).zip(&*three) {
        matrices |= ((((places & LOW_TWO) + LOW_TWO) | places) & (TRIAD_STARTS << 2)) >> shift;
    }
    let keep = matchable(
        matrices,
        #[inline(always)]
        |m| m >> 10 | (m << 20) & BAND,
        #[inline(always)]
        |m| (m >> 3) & (0o077 * ROW_STARTS) | (m << 6) & (0o700 * ROW_STARTS),
    );
    for (shift, places) in (0..).zip(three) {
        let starts = (keep >> (2 - shift)) & TRIAD_STARTS;
        *places &= (starts << 3) - starts;
    }
}

/// In a stack, a digit pairs the bands with the columns. Each vector's matrices take one row of the word.
#[inline(always)]
fn stack_rule<S: Simd, V: Vector<S>>(three: &mut [V]) {
    let mut matrices = V::splat(three[0].token(), 0);
    for (row, &places) in three.iter().enumerate() {
        matrices |= match row {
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
    for (row, places) in (0..).zip(three) {
        let columns = (keep >> (10 * row)) & ROW;
        *places &= columns | columns << 10 | columns << 20;
    }
}

/// The entries of 3×3 matrices whose minor, the 2×2 matrix without their row and column, has a full diagonal.
#[inline(always)]
fn matchable<S: Simd, V: Vector<S>>(m: V, next_row: impl Fn(V) -> V, next_column: impl Fn(V) -> V) -> V {
    let below = next_row(m);
    next_row(next_column(m & next_column(below) | next_column(m) & below))
}
