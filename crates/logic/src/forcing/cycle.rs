//! Closed chains, in which either all the "on" nodes are true or all the "off" nodes are.

use nonet_board::{ByDigit, Candidates, CellSet};

use super::bits::Bits;
use super::graph::{Graph, Id};
use super::reach::Reach;
use super::rivals::RivalSets;
use crate::Position;

/// A strong link at the tip of a chain from the start.
#[derive(Clone, Copy, Debug)]
struct Tip {
    off: Id,
    on: Id,
    /// The tip that this one continues.
    previous: usize,
    /// The chain's first "off" node.
    exit: Id,
    nodes: u32,
}

/// The shortest cycle through `start` that removes anything, as its number of nodes and what it removes.
///
/// Like the scale's own search, it reaches each candidate by the first chain only.
pub(super) fn shortest<const WORDS: usize>(
    position: &Position,
    rivals: &RivalSets<'_, WORDS>,
    reach: &Reach<WORDS>,
    start: Id,
    most_nodes: u32,
) -> Option<(u32, Candidates)> {
    let graph = rivals.graph;
    let partners =
        |id| reach.links().strong().filter_map(move |kind| graph.partner(id, graph.units(id)[kind]));
    let closers: Bits<WORDS> = partners(start).collect();
    let (mut on, mut off) = (Bits::<WORDS>::from_iter([start]), Bits::EMPTY);
    let mut tips = Vec::with_capacity(64);
    tips.push(Tip { off: start, on: start, previous: 0, exit: start, nodes: 1 });
    let mut next = 0;
    while let Some(&tip) = tips.get(next) {
        let may_grow = tip.nodes + 3 <= most_nodes;
        let mut wanted = reach.linked_rivals(tip.on) & if may_grow { closers | !off } else { closers };
        while let Some(rival) = first_by_unit(rivals, tip.on, wanted) {
            wanted.remove(rival);
            if closers.contains(rival) && next > 0 && rival != tip.exit {
                let removed = removals(position, graph, &tips, next, rival);
                if !removed.is_empty() {
                    return Some((tip.nodes + 1, removed));
                }
            }
            if !may_grow || off.contains(rival) {
                continue;
            }
            off.insert(rival);
            let exit = if next == 0 { rival } else { tip.exit };
            for partner in partners(rival) {
                if !on.contains(partner) {
                    on.insert(partner);
                    tips.push(Tip { off: rival, on: partner, previous: next, exit, nodes: tip.nodes + 2 });
                }
            }
        }
        next += 1;
    }
    None
}

/// The first of `among`, which are rivals of `id`, in the order of its units.
#[inline]
fn first_by_unit<const WORDS: usize>(
    rivals: &RivalSets<'_, WORDS>,
    id: Id,
    among: Bits<WORDS>,
) -> Option<Id> {
    if among.is_empty() {
        return None;
    }
    rivals.by_unit(id).into_iter().find_map(|unit| (unit & among).first())
}

/// The candidates outside the cycle's cells that see both an "on" and an "off" node of their digit.
fn removals(position: &Position, graph: &Graph, tips: &[Tip], last: usize, closer: Id) -> Candidates {
    let mut cells = CellSet::EMPTY;
    let [mut seen_by_on, mut seen_by_off] = [ByDigit::splat(CellSet::EMPTY); 2];
    let mut add = |seen: &mut ByDigit<CellSet>, id| {
        let candidate = graph.candidate(id);
        cells.insert(candidate.cell);
        seen[candidate.digit] |= candidate.cell.peers();
    };
    let mut index = last;
    while index > 0 {
        add(&mut seen_by_on, tips[index].on);
        add(&mut seen_by_off, tips[index].off);
        index = tips[index].previous;
    }
    add(&mut seen_by_on, tips[0].on);
    add(&mut seen_by_off, closer);
    ByDigit::from_fn(|digit| (seen_by_on[digit] & seen_by_off[digit] & position.cells_with(digit)) - cells)
        .into()
}
