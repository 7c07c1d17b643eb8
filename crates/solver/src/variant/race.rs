//! Counting solutions by both searches in turn. The first to end gives the answer.
//!
//! The lane search is much the faster on most puzzles that it takes, but on a few it would never end. So the less
//! progress it has made, the longer the learning search's turn is.

use fearless_simd::Level;
use nonet_rules::Rules;

use super::cell_masks::Masks;
use super::found::Found;
use super::lanes::LaneSearch;
use super::learning::Tree;
use super::limits::{Limits, Stopped};

/// The progress of the lane search at which both get the same work.
const EVEN_PROGRESS: f64 = 0.005;

/// The least and the most work of the learning search, as a multiple of the lane search's.
const LEAST_SHARE: f64 = 1.0 / 8.0;
const MOST_SHARE: f64 = 4.0;

/// A turn of fewer steps would not pay for setting the learning search up.
const SHORTEST_TURN: u64 = 3000;

/// Finds every solution, or at least `limit` of them.
pub(super) fn count(
    level: Level,
    rules: &Rules,
    root: Masks,
    limit: u64,
    limits: &mut Limits<'_>,
) -> Result<Found, Stopped> {
    let (mut lanes, mut tree, mut found) = (LaneSearch::new(level, rules, root), None, Found::NONE);
    loop {
        let (start, mut turn) = (limits.work, u64::MAX);
        if let Some(lanes) = &mut lanes {
            if let Some(found) = lanes.take_turn(limit, limits)? {
                return Ok(found);
            }
            turn = ((limits.work - start) as f64
                * (EVEN_PROGRESS / lanes.progress()).clamp(LEAST_SHARE, MOST_SHARE))
                as u64;
        }
        if turn < SHORTEST_TURN {
            continue;
        }
        let (tree, pause_at) =
            (tree.get_or_insert_with(|| Tree::new(level, rules, root)), limits.work.saturating_add(turn));
        while found.count < limit
            && let Some(solution) = tree.search(limits, pause_at)?
        {
            found.add(&solution);
            tree.skip_solution();
        }
        if found.count == limit || tree.is_exhausted() {
            return Ok(found);
        }
    }
}
