//! The first stage of a hunt: fresh puzzles, each from a new full grid. Common targets end here.

use nonet_solver::Solver;

use crate::dice::Dice;
use crate::distance::measure;
use crate::fill::full_grid;
use crate::hunt::{Ending, Hunt};
use crate::plan::Plan;
use crate::thin::Thinnings;

/// How many fresh puzzles a hunt tries before it turns to changing the nearest.
const ROLLS: u64 = 64;
/// So many of them take a random clue count from the range. Later ones take the least, where hard puzzles are.
const SPREAD_ROLLS: u64 = 8;
/// From here on every second one is minimal, since adding clues to a hard puzzle is easier than hardening a full one.
const ROLLS_IN_RANGE: u64 = 32;
/// The solver is slower a grid in smaller batches than this, so the last hunts of a batch roll ahead.
const WORTHWHILE_BATCH: u64 = 32;

/// Rolls for all `hunts` side by side, and gives how each ended, or `None` if it must go on.
///
/// A hunt judges its candidates in the order of its own dice. So rolling ahead, or beside others, changes nothing.
pub(crate) fn roll(plan: &Plan, solver: Solver, hunts: &mut [Hunt]) -> Vec<Option<Ending>> {
    let mut endings = vec![None; hunts.len()];
    let mut active: Vec<usize> = (0..hunts.len()).collect();
    let mut rolled = 0;
    while rolled < ROLLS && !active.is_empty() {
        let each = (WORTHWHILE_BATCH / active.len() as u64).min(rolled).clamp(1, ROLLS - rolled);
        let mut thinnings = Thinnings::default();
        for &index in &active {
            for roll in rolled..rolled + each {
                add_fresh(plan, roll, &mut hunts[index].dice, &mut thinnings);
            }
        }
        let owners = active.iter().flat_map(|&index| (0..each).map(move |_| index));
        for (index, candidate) in owners.zip(thinnings.run(solver, plan.symmetry)) {
            if endings[index].is_none() {
                let hunt = &mut hunts[index];
                let limit = hunt.nearest().map_or(u32::MAX, |(nearest, _)| nearest.way);
                endings[index] = hunt.record(&candidate, measure(plan, &candidate, limit)).break_value();
            }
        }
        active.retain(|&index| endings[index].is_none());
        rolled += each;
    }
    endings
}

/// Adds a hunt's fresh candidate number `roll`, counting from 0.
pub(crate) fn add_fresh(plan: &Plan, roll: u64, dice: &mut Dice, thinnings: &mut Thinnings) {
    let (least, most) = (*plan.clues.start(), *plan.clues.end());
    let min_clues = match roll {
        _ if !plan.keeps_spare_clues() => 0,
        0..SPREAD_ROLLS => least + dice.below(most - least + 1),
        ROLLS_IN_RANGE.. if plan.is_rated() && roll % 2 == 1 => 0,
        _ => least,
    };
    thinnings.push(full_grid(dice), plan.groups.iter().copied(), min_clues, dice);
}
