//! The kernel for many nodes: a vector for each of the 729 candidates, and a bit of it for each node.
//!
//! The rules then need no shift and no shuffle, and one operation serves up to 512 nodes.

mod choice;
mod convert;
mod rules;
mod state;

use fearless_simd::prelude::*;
use nonet_board::Candidate;
pub(super) use state::Sliced;

use super::guess::Order;
use super::placed::Placed;
use super::report::{LaneSet, Report};
use super::vector::Vector;

/// Rounds go on while more than this percentage of the lanes are moving. Turning the nodes into slices and back
/// costs about three rounds, so it pays to wait for the slower lanes, but not for the slowest.
const MOVING_PERCENT: usize = 40;

impl<V: Copy> Sliced<V> {
    /// Runs rounds on the loaded nodes until most of the first `lanes` have stopped moving.
    #[inline(always)]
    pub fn advance<S: Simd>(&mut self, simd: S, nodes: &mut [Placed], lanes: usize, order: Order) -> Report
    where
        V: Vector<S>,
    {
        let mut progress = self.start(simd);
        progress.alive &= first_lanes::<S, V>(simd, lanes);
        loop {
            progress = self.round(simd, progress.alive);
            if progress.moving().count_bits() * 100 <= lanes * MOVING_PERCENT {
                break;
            }
        }
        // Guessing as soon as no naked single waits is faster than waiting for a true fixpoint.
        let open = progress.alive & progress.has_free;
        let stalled = open & !progress.has_naked;
        let (has_guess, guesses) = self.choose_guesses(simd, order);
        let guessed = stalled & has_guess;
        let solved = progress.alive & !open & self.rows_have_every_digit(simd);
        self.store(simd, guesses, nodes);
        Report {
            guessed: lane_set(guessed),
            stalled: lane_set(stalled & !guessed),
            solved: lane_set(solved),
            ended: lane_set(!open),
        }
    }

    /// Rules a candidate out in a loaded node.
    #[inline(always)]
    pub fn strike<S: Simd>(&mut self, lane: usize, Candidate { cell, digit }: Candidate)
    where
        V: Vector<S>,
    {
        self.places[digit.index()].as_flattened_mut()[cell.index()][lane / 32] &=
            !(1_u32 << (lane % 32)).to_le();
    }
}

/// Lane `n` is bit `n % 8` of byte `n / 8`.
#[inline(always)]
fn first_lanes<S: Simd, V: Vector<S>>(simd: S, lanes: usize) -> V {
    V::from_fn(simd, |word| (((1_u64 << lanes.saturating_sub(32 * word).min(32)) - 1) as u32).to_le())
}

#[inline(always)]
fn lane_set<S: Simd, V: Vector<S>>(lanes: V) -> LaneSet {
    let mut set = LaneSet::default();
    for (bits, &[low, high]) in set.0.iter_mut().zip(lanes.as_slice().as_chunks().0) {
        *bits = u64::from(u32::from_le(low)) | u64::from(u32::from_le(high)) << 32;
    }
    set
}
