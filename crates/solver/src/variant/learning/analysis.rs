//! From a conflict to a clause.
//!
//! The clause starts as the struck candidates that the conflict rests on. Going back along the trail, they are
//! replaced by their reasons, until those that the last guess struck are all in one cell.

use fearless_simd::Simd;
use nonet_board::{Cell, CellSet};

use super::network::{Entry, Failure, Network};
use super::trail::{Reason, Step, Trail};
use crate::variant::cell_masks::{Masks, Vectors};
use crate::variant::mask::{self, Mask};

/// A clause that the present position breaks.
pub(super) struct Lesson {
    pub clause: Masks,
    /// The last level that struck a candidate of it.
    pub level: usize,
    /// Every candidate that had a part in the conflict.
    pub involved: Masks,
}

/// Stops at the level `floor`, since steps up to there may have no reason.
#[inline(always)]
pub(super) fn analyse<S: Simd>(
    simd: S,
    network: &mut Network,
    trail: &Trail,
    failure: Failure,
    floor: usize,
) -> Lesson {
    let (last, root) = (&trail.last().masks, trail.after(0));
    let mut assumed = *root;
    match failure {
        Failure::EmptyCell => (!last.load(simd).cells()).iter().take(1).for_each(|cell| assumed[cell] = 0),
        Failure::House(need) => {
            assumed =
                (root.load(simd) - network.houses.blame(simd, need, CellSet::EMPTY, &network.peers)).store();
        }
        Failure::Propagator(index) => blame(simd, &network.entries[index], last, &mut assumed),
    }
    let mut clause = root.load(simd) - assumed.load(simd);
    let (mut level, mut step, mut involved) = (trail.level(), trail.steps.len() - 1, clause);
    while level > floor {
        let start = trail.after(level - 1).load(simd);
        let recent = (clause & start).cells();
        if recent.is_empty() {
            level -= 1;
        } else if recent.len() == 1 && (start - clause).cells().intersects(recent) {
            break;
        } else {
            while !(clause & trail.steps[step - 1].masks.load(simd)).any() {
                step -= 1;
            }
            clause = resolve(simd, network, &trail.steps[step - 1..=step], clause, root);
            involved = involved | clause;
        }
    }
    if level > floor {
        clause = without_placed_peers(simd, network, clause, root);
    }
    Lesson { clause: clause.store(), level, involved: involved.store() }
}

/// Where the clause allows a cell all digits but one, it need not also allow that digit in the cell's peers.
#[inline(always)]
fn without_placed_peers<S: Simd>(
    simd: S,
    network: &Network,
    mut clause: Vectors<S>,
    root: &Masks,
) -> Vectors<S> {
    let rest = root.load(simd) - clause;
    let (placed, digits) = (clause.cells() - rest.cells_with_several(), rest.store());
    let untouched = Vectors::of(simd, placed);
    for cell in placed {
        clause = clause - (network.peers.with(simd, cell, digits[cell]) - untouched);
    }
    clause
}

/// Replaces the candidates of the clause that the second step struck by those whose loss was its reason.
#[inline(always)]
fn resolve<S: Simd>(
    simd: S,
    network: &mut Network,
    steps: &[Step],
    clause: Vectors<S>,
    root: &Masks,
) -> Vectors<S> {
    let (before, after) = (&steps[0], &steps[1]);
    let mut struck = clause & before.masks.load(simd);
    // The root without what the clause takes to be struck. A reason narrows it further.
    let mut assumed = root.load(simd) - (clause - struck);
    match after.reason {
        Reason::None => unreachable!("a guess changes one cell, so tracing ends before it"),
        Reason::Singles => {
            let mut narrowed = assumed.store();
            for cell in before.open - after.open {
                let hit = struck & network.peers.with(simd, cell, before.masks[cell]);
                narrowed[cell] &= if hit.any() { before.masks[cell] } else { Mask::MAX };
                struck = struck - hit;
            }
            assumed = narrowed.load(simd);
        }
        Reason::Pairs(cell) => {
            let supports = Vectors::splat(simd, network.pairs.supports(cell, &struck.store()));
            assumed = assumed - (supports & Vectors::of(simd, cell.into()));
        }
        Reason::House(need) => {
            assumed = assumed - network.houses.blame(simd, need, struck.cells(), &network.peers)
        }
        Reason::Clause(index) => {
            network.clauses.mark_used(index);
            assumed = assumed - (network.clauses.get(index).load(simd) - Vectors::of(simd, struck.cells()));
        }
        Reason::Propagator(index) => {
            let (entry, digits) = (&network.entries[index], struck.store());
            for cell in struck.cells() {
                let mut left = digits[cell];
                while left != 0 {
                    let part = next_part(entry, cell, left, after.masks[cell]);
                    left &= !part;
                    // Had the cell held one of those digits, the propagator would have failed. Ask it why.
                    let implied =
                        network.peers.with(simd, cell, if mask::is_single(part) { part } else { 0 });
                    let mut supposed = (before.masks.load(simd) - implied).store();
                    let mut needed = (assumed - implied).store();
                    (supposed[cell], needed[cell]) = (part, part);
                    blame(simd, entry, &supposed, &mut needed);
                    assumed = assumed & (needed.load(simd) | implied | Vectors::of(simd, cell.into()));
                }
            }
        }
    }
    root.load(simd) - assumed
}

/// Some of the digits struck from a cell that went for one reason.
#[inline(always)]
fn next_part(entry: &Entry, cell: Cell, struck: Mask, kept: Mask) -> Mask {
    if entry.cells.contains(cell) {
        entry.propagator.with_one_cause(struck, kept)
    } else {
        mask::lowest(struck)
    }
}

/// Narrows `assumed` towards `position`, which the propagator rules out, until it rules that out too.
#[inline(never)]
fn blame<S: Simd>(simd: S, entry: &Entry, position: &Masks, assumed: &mut Masks) {
    simd.vectorize(
        #[inline(always)]
        || {
            if !entry.propagator.blame(simd, position, assumed) {
                entry.cells.iter().for_each(|cell| assumed[cell] = position[cell]);
            }
        },
    )
}
