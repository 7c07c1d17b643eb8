//! What follows where houses overlap: locked candidates, pointing through other peers, and the law of leftovers.

use fearless_simd::Simd;
use nonet_board::Cell;
use nonet_rules::{Layout, Rules};

use super::houses::{Rest, first_64};
use super::positions::Board;
use crate::variant::cell_lists::padded;
use crate::variant::leftovers;
use crate::variant::peers::Peers;

/// Two houses that share fewer cells strike too little to pay for their runs, as does a cell that sees fewer of a house.
const SHARED_CELLS: usize = 3;

/// Three classic boxes in a line: for each row or column, its cells in each box.
type Chute = [[[Cell; 3]; 3]; 3];

/// These only strike. Whether a position fails by them shows in a house or an empty cell.
#[derive(Clone, Debug)]
pub(super) struct Intersections {
    chutes: &'static [Chute],
    /// Groups that hold the same digits: the rests of two houses that share several cells, or a jigsaw's leftovers.
    same_digits: Vec<[Rest; 2]>,
    /// A cell, and the cells of a house that it does not see. Its digit is in one of those.
    unseen: Vec<(Cell, Rest)>,
}

impl Intersections {
    pub fn new(rules: &Rules) -> Self {
        let (layout, houses) = (rules.layout(), first_64(rules));
        let mut groups = leftovers::groups(layout);
        // Rows and columns come first, and no two of them share several cells. Then come the boxes.
        let (chutes, done) =
            if *layout == Layout::CLASSIC { (&CHUTES[..], 27) } else { (&[][..], 2 * layout.size()) };
        for (index, &a) in houses.iter().enumerate().skip(done) {
            let sharing = houses[..index].iter().filter(|&&b| (a & b).iter().nth(SHARED_CELLS - 1).is_some());
            groups.extend(sharing.map(|&b| [a - b, b - a]));
        }
        Self {
            chutes,
            same_digits: groups.into_iter().map(|groups| groups.map(padded)).collect(),
            unseen: Vec::new(),
        }
    }

    /// Adds pointing at the cells that see much of a house in several ways, such as by a knight's move.
    pub fn add_pointing(&mut self, rules: &Rules, peers: &Peers) {
        let houses = first_64(rules);
        for cell in rules.layout().cells() {
            for &house in houses.iter().filter(|house| !house.contains(cell)) {
                let seen = house & peers.of(cell);
                let is_new = || !houses.iter().any(|&other| seen.with(cell).is_subset(other));
                if seen.len() >= SHARED_CELLS && seen != house && is_new() {
                    self.unseen.push((cell, padded(house - seen)));
                }
            }
        }
    }

    pub const fn len(&self) -> usize {
        self.chutes.len() + self.same_digits.len() + self.unseen.len()
    }

    #[inline(always)]
    pub fn propagate<S: Simd>(&self, board: &mut Board<'_, S>) {
        for chute in self.chutes {
            locked_candidates(board, chute);
        }
        for groups in &self.same_digits {
            same_digits(board, groups);
        }
        for (cell, rest) in &self.unseen {
            board.keep(*cell, board.union(rest));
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

/// Two groups hold the same digits, so each keeps only those that the other has.
#[inline(always)]
fn same_digits<S: Simd>(board: &mut Board<'_, S>, groups: &[Rest; 2]) {
    // Each cell is read once. With `union` and `keep_all` it is read twice, and a jigsaw takes 7% longer.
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
