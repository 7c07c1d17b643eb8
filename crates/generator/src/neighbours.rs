//! Puzzles that differ from a near miss in a few clues. All keep its symmetry.

use nonet_board::{Cell, CellSet, DigitSet, Grid};
use nonet_solver::{Puzzle, Solver, Verdict};

use crate::dice::Dice;
use crate::plan::Plan;
use crate::thin::Thinnings;

/// Adds neighbours of each of `parents` to `thinnings`.
pub(crate) fn add_neighbours(
    plan: &Plan,
    solver: Solver,
    parents: &[Puzzle],
    dice: &mut Dice,
    thinnings: &mut Thinnings,
) {
    let mut altered = Vec::new();
    for parent in parents {
        let filled = parent.givens().filled();
        let (clues, blanks): (Vec<_>, Vec<_>) = plan.groups.iter().partition(|group| group.is_subset(filled));
        for _ in 0..4 {
            let added = (0..=dice.below(3))
                .filter_map(|_| dice.pick(blanks.iter()))
                .fold(CellSet::EMPTY, |a, &b| a | b);
            let min_clues = min_clues(plan, filled.len(), dice);
            thinnings.push(
                parent.solution().restricted_to(filled | added),
                clues.iter().copied(),
                min_clues,
                dice,
            );
            thinnings.then_try(groups_within(plan, added), dice);
        }
        altered.extend((0..64).filter_map(|_| alter(parent.givens(), &clues, &blanks, dice)));
    }
    altered.retain(|grid| parents.iter().all(|parent| parent.givens() != grid));
    altered.sort_unstable();
    altered.dedup();
    for (grid, verdict) in altered.iter().zip(solver.verdict_batch(&altered)) {
        if verdict == Verdict::Unique {
            let min_clues = min_clues(plan, grid.filled().len(), dice);
            thinnings.push(*grid, groups_within(plan, grid.filled()), min_clues, dice);
        }
    }
}

fn groups_within(plan: &Plan, cells: CellSet) -> impl Iterator<Item = CellSet> {
    plan.groups.iter().copied().filter(move |group| group.is_subset(cells))
}

/// Where thinning stops for a neighbour of a puzzle with `clues` clues.
fn min_clues(plan: &Plan, clues: usize, dice: &mut Dice) -> usize {
    if plan.minimal || clues > *plan.clues.end() {
        return 0;
    }
    let near = (clues + dice.below(3)).min(*plan.clues.end());
    if clues < *plan.clues.start() || dice.below(2) == 0 { near } else { *plan.clues.start() }
}

/// Gives one clue another digit, or moves a group of clues. The result may have any number of solutions.
fn alter(givens: &Grid, clues: &[CellSet], blanks: &[CellSet], dice: &mut Dice) -> Option<Grid> {
    let mut grid = *givens;
    let group = *dice.pick(clues.iter())?;
    let changed = if dice.below(100) < 50 {
        dice.pick(group.iter())?.into()
    } else {
        group.iter().for_each(|cell| grid.set(cell, None));
        *dice.pick(blanks.iter())?
    };
    for cell in changed {
        let digit = dice.pick(other_digits(&grid, cell).iter())?;
        grid.set(cell, digit);
    }
    Some(grid)
}

/// The digits that neither `cell` nor any of its peers holds.
fn other_digits(grid: &Grid, cell: Cell) -> DigitSet {
    let held = cell.peers().with(cell).iter().fold(0, |held, peer| held | 1 << grid.values()[peer.index()]);
    !DigitSet::from_bits(held >> 1)
}
