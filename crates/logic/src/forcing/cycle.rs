//! Closed chains, in which either all the "on" nodes are true or all the "off" nodes are.

use nonet_board::{ByDigit, Candidates, CellSet};

use super::bits::Bits;
use super::graph::{Graph, Id};
use super::reachability::Reachability;
use super::weak_links::WeakLinkSets;
use crate::Position;

/// A strong link at the far end of a chain from the start.
#[derive(Clone, Copy, Debug)]
struct ChainEnd {
    off: Id,
    on: Id,
    /// The end that this one continues.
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
    weak_links: &WeakLinkSets<'_, WORDS>,
    reach: &Reachability<WORDS>,
    start: Id,
    most_nodes: u32,
) -> Option<(u32, Candidates)> {
    let graph = weak_links.graph;
    let partners = |id| graph.partners(id, reach.links().strong());
    let leads_back = reach.when_off(start);
    let closers: Bits<WORDS> = partners(start).collect();
    let (mut on, mut off) = (Bits::<WORDS>::from_iter([start]), Bits::EMPTY);
    let mut ends = Vec::with_capacity(64);
    ends.push(ChainEnd { off: start, on: start, previous: 0, exit: start, nodes: 1 });
    let mut next = 0;
    while let Some(&end) = ends.get(next) {
        let may_grow = end.nodes + 3 <= most_nodes;
        let mut wanted = reach.linked_conflicts(end.on) & if may_grow { closers | !off } else { closers };
        while let Some(conflict) = first_by_unit(weak_links, end.on, wanted) {
            wanted.remove(conflict);
            if closers.contains(conflict) && next > 0 && conflict != end.exit {
                let removed = removals(position, graph, &ends, next, conflict);
                if !removed.is_empty() {
                    return Some((end.nodes + 1, removed));
                }
            }
            if !may_grow || off.contains(conflict) {
                continue;
            }
            off.insert(conflict);
            let exit = if next == 0 { conflict } else { end.exit };
            for partner in partners(conflict) {
                if leads_back.contains(partner) && !on.contains(partner) {
                    on.insert(partner);
                    ends.push(ChainEnd {
                        off: conflict,
                        on: partner,
                        previous: next,
                        exit,
                        nodes: end.nodes + 2,
                    });
                }
            }
        }
        next += 1;
    }
    None
}

/// The first of `among`, which are conflicts of `id`, in the order of its units.
#[inline]
fn first_by_unit<const WORDS: usize>(
    weak_links: &WeakLinkSets<'_, WORDS>,
    id: Id,
    among: Bits<WORDS>,
) -> Option<Id> {
    if among.is_empty() {
        return None;
    }
    weak_links.by_unit(id).into_iter().find_map(|unit| (unit & among).first())
}

/// The candidates outside the cycle's cells that see both an "on" and an "off" node of their digit.
fn removals(position: &Position, graph: &Graph, ends: &[ChainEnd], last: usize, closer: Id) -> Candidates {
    let mut cells = CellSet::EMPTY;
    let [mut seen_by_on, mut seen_by_off] = [ByDigit::splat(CellSet::EMPTY); 2];
    let mut add = |seen: &mut ByDigit<CellSet>, id| {
        let candidate = graph.candidate(id);
        cells.insert(candidate.cell);
        seen[candidate.digit] |= candidate.cell.peers();
    };
    let mut index = last;
    while index > 0 {
        add(&mut seen_by_on, ends[index].on);
        add(&mut seen_by_off, ends[index].off);
        index = ends[index].previous;
    }
    add(&mut seen_by_on, ends[0].on);
    add(&mut seen_by_off, closer);
    ByDigit::from_fn(|digit| (seen_by_on[digit] & seen_by_off[digit] & position.cells_with(digit)) - cells)
        .into()
}
