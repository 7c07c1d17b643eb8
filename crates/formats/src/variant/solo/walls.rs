//! Regions and cages, as the walls between their cells.

use std::iter::repeat_n;

use nonet_board::{ByCell, Cell, CellSet};
use nonet_rules::Layout;

use crate::variant::error::{VariantError, malformed};

/// The most open edges that one letter stands for.
const LONGEST_RUN: usize = 25;

/// The edges within rows, and then those within columns.
fn edges(layout: &Layout) -> Vec<[Cell; 2]> {
    let size = layout.size();
    let mut edges = Vec::with_capacity(2 * size * size);
    for (across, along) in [(9, 1), (1, 9)] {
        for line in 0..size {
            let cell = |place| Cell::ALL[line * across + place * along];
            edges.extend((1..size).map(|place| [cell(place - 1), cell(place)]));
        }
    }
    edges
}

/// The areas that the walls enclose, in the order of their first cells.
pub(super) fn decode(text: &str, layout: &Layout) -> Result<Vec<CellSet>, VariantError> {
    let edges = edges(layout);
    let mut open: Vec<bool> = Vec::with_capacity(edges.len() + 1);
    for sign in text.chars().take(edges.len() + 2) {
        match sign {
            '_' => open.push(false),
            'a'..='y' => open.extend(repeat_n(true, sign as usize - 'a' as usize + 1).chain([false])),
            'z' => open.extend(repeat_n(true, LONGEST_RUN)),
            _ => return Err(malformed(format!("{sign:?} is neither a wall nor a run of open edges"))),
        }
    }
    if open.len() != edges.len() + 1 || open[edges.len()] {
        let amount = if open.len() <= edges.len() { "few" } else { "many" };
        return Err(malformed(format!("too {amount} edges for a {0}×{0} board", layout.size())));
    }
    let mut joined = ByCell::splat(CellSet::EMPTY);
    for ([a, b], _) in edges.into_iter().zip(open).filter(|&(_, open)| open) {
        joined[a].insert(b);
        joined[b].insert(a);
    }
    let (mut areas, mut left) = (Vec::with_capacity(layout.cells().len()), layout.cells());
    while let Some(first) = left.first() {
        let (mut area, mut reached) = (CellSet::EMPTY, CellSet::of(first));
        while let Some(cell) = (reached - area).first() {
            (area, reached) = (area.with(cell), reached | joined[cell]);
        }
        areas.push(area);
        left -= area;
    }
    Ok(areas)
}

pub(super) fn encode(areas: &[CellSet], layout: &Layout) -> String {
    let is_open = |edge: [Cell; 2]| areas.iter().any(|&area| CellSet::from(edge).is_subset(area));
    let open: Vec<bool> = edges(layout).into_iter().map(is_open).collect();
    let mut text = String::new();
    for run in open.split(|&open| !open) {
        let mut parts = run.chunks(LONGEST_RUN);
        let last = parts.next_back().map_or('_', |last| char::from(b'a' + last.len() as u8 - 1));
        text.extend(parts.map(|_| 'z').chain([last]));
    }
    text
}
