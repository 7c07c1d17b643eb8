//! What follows from houses and other peers: singles, locked candidates and leftovers.

use fearless_simd::prelude::*;
use nonet_board::{Cell, CellSet};
use nonet_rules::{Layout, Rules};

use super::digits::if_single;
use super::positions::{Board, Flags, Vector};
use crate::variant::leftovers;
use crate::variant::mask::Mask;

/// Two houses that share fewer cells strike too little to pay for their runs.
const SHARED_CELLS: usize = 3;

/// What is left of a house without two cells or more.
pub(super) type Rest = [Cell; 7];

/// Three classic boxes in a line: for each row or column, its cells in each box.
type Chute = [[[Cell; 3]; 3]; 3];

/// The first cells of a set. The first is repeated to fill the array, so that a loop over it has no branch.
pub(super) fn padded<const N: usize>(cells: CellSet) -> [Cell; N] {
    let (first, mut cells) = (cells.first().unwrap_or(Cell::ALL[0]), cells.iter());
    std::array::from_fn(|_| cells.next().unwrap_or(first))
}

/// The propagators that only strike. Whether a position fails by them shows in a house or an empty cell.
#[derive(Clone, Debug)]
pub(super) struct Intersections {
    chutes: &'static [Chute],
    /// Groups that hold the same digits: the rests of two houses that share several cells, or a jigsaw's leftovers.
    same_digits: Vec<[Rest; 2]>,
}

impl Intersections {
    pub fn new(rules: &Rules) -> Self {
        let (layout, houses, mut groups) =
            (rules.layout(), rules.houses(), leftovers::groups(rules.layout()));
        let chutes = if *layout == Layout::CLASSIC { &CHUTES[..] } else { &[] };
        // Rows and columns come first, and no two of them share several cells.
        for (index, &a) in
            houses.iter().enumerate().skip(if chutes.is_empty() { 2 * layout.size() } else { 27 })
        {
            let sharing = houses[..index].iter().filter(|&&b| (a & b).iter().nth(SHARED_CELLS - 1).is_some());
            groups.extend(sharing.map(|&b| [a - b, b - a]));
        }
        Self { chutes, same_digits: groups.into_iter().map(|groups| groups.map(padded)).collect() }
    }

    pub const fn len(&self) -> usize {
        self.chutes.len() + self.same_digits.len()
    }

    #[inline(always)]
    pub fn propagate<S: Simd>(&self, board: &mut Board<'_, S>) {
        for chute in self.chutes {
            locked_candidates(board, chute);
        }
        for groups in &self.same_digits {
            same_digits(board, groups);
        }
    }
}

static CHUTES: [Chute; 6] = {
    let (mut chutes, mut index) = ([[[[Cell::ALL[0]; 3]; 3]; 3]; 6], 0);
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        chutes[row / 3][row % 3][column / 3][column % 3] = Cell::ALL[index];
        chutes[3 + column / 3][column % 3][row / 3][row % 3] = Cell::ALL[index];
        index += 1;
    }
    chutes
};

/// Applies naked and hidden singles to a house that holds `digits`. Gives the lanes in which it can still be filled.
/// The digits that have no place go into `missing`, unless that has some.
#[inline(always)]
pub(super) fn singles<S: Simd>(
    board: &mut Board<'_, S>,
    cells: &[Cell],
    digits: Mask,
    missing: &mut Vector<S>,
) -> Flags<S> {
    let none = board.splat(0);
    let (mut masks, mut singles) = ([none; 9], [none; 9]);
    let (mut once, mut twice, mut taken, mut clash) = (none, none, none, none);
    for (index, &cell) in cells.iter().enumerate().take(9) {
        let mask = board.at(cell);
        let single = if_single::<S>(mask);
        (masks[index], singles[index]) = (mask, single);
        (clash, taken) = (clash | (taken & single), taken | single);
        (twice, once) = (twice | (once & mask), once | mask);
    }
    for (index, &cell) in cells.iter().enumerate().take(9) {
        let hidden = masks[index] & !twice;
        board.set(cell, hidden.simd_eq(0).select(masks[index] & !taken | singles[index], hidden));
    }
    *missing = missing.simd_eq(0).select(once ^ digits, *missing);
    (clash | (once ^ digits)).simd_eq(0)
}

/// Two groups hold the same digits, so each keeps only those that the other has.
#[inline(always)]
fn same_digits<S: Simd>(board: &mut Board<'_, S>, groups: &[Rest; 2]) {
    let (mut masks, mut unions) = ([[board.splat(0); 7]; 2], [board.splat(0); 2]);
    for side in 0..2 {
        for index in 0..7 {
            masks[side][index] = board.at(groups[side][index]);
            unions[side] |= masks[side][index];
        }
    }
    for side in 0..2 {
        for index in 0..7 {
            board.set(groups[side][index], masks[side][index] & unions[1 - side]);
        }
    }
}

/// If `cell` has one digit, that leaves `peers`.
#[inline(always)]
pub(super) fn differ<S: Simd>(board: &mut Board<'_, S>, cell: Cell, peers: &[Cell]) {
    let others = !if_single::<S>(board.at(cell));
    for &peer in peers {
        board.keep(peer, others);
    }
}

/// Applies locked candidates to the classic boxes, for a quarter of what `same_digits` would take.
#[inline(always)]
fn locked_candidates<S: Simd>(board: &mut Board<'_, S>, chute: &Chute) {
    let mut triads = [[board.splat(0); 3]; 3];
    for (triads, line) in triads.iter_mut().zip(chute) {
        for (triad, cells) in triads.iter_mut().zip(line) {
            *triad = board.union(cells);
        }
    }
    for (line, blocks) in chute.iter().enumerate() {
        for (block, cells) in blocks.iter().enumerate() {
            // A digit here is in the other two lines in the other two boxes, one way round or the other.
            let ([a, b], [x, y]) =
                ([triads[(line + 1) % 3], triads[(line + 2) % 3]], [(block + 1) % 3, (block + 2) % 3]);
            for &cell in cells {
                board.keep(cell, a[x] & b[y] | a[y] & b[x]);
            }
        }
    }
}
