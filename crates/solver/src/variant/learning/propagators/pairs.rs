//! Tables of allowed pairs.

use fearless_simd::Simd;
use nonet_board::{Cell, CellSet};

use crate::variant::cell_masks::Masks;
use crate::variant::learning::board::Board;
use crate::variant::mask::Mask;
use crate::variant::pair_table::{Allowed, converse, unions};

/// One direction of a pair.
#[derive(Clone, Debug)]
struct Link {
    to: Cell,
    /// What any set of the digits 1 to 5 allows, and any set of 6 to 9.
    low: [Mask; 32],
    high: [Mask; 16],
}

#[derive(Clone, Debug)]
pub(in crate::variant::learning) struct Pairs {
    links: Vec<Vec<Link>>,
    cells: CellSet,
}

impl Pairs {
    pub fn new() -> Self {
        Self { links: vec![Vec::new(); 81], cells: CellSet::EMPTY }
    }

    /// The cells that are in any pair.
    pub const fn cells(&self) -> CellSet {
        self.cells
    }

    /// How many cells are paired with this one.
    pub fn partners(&self, cell: Cell) -> usize {
        self.links[cell.index()].len()
    }

    pub fn add(&mut self, [a, b]: [Cell; 2], allowed: Allowed) {
        self.add_link(a, b, allowed);
        self.add_link(b, a, converse(allowed));
    }

    /// Two tables on the same cells become one, which is stronger than both.
    fn add_link(&mut self, from: Cell, to: Cell, mut allowed: Allowed) {
        let links = &mut self.links[from.index()];
        if let Some(old) = links.iter().position(|link| link.to == to).map(|at| links.swap_remove(at)) {
            allowed = std::array::from_fn(|digit| allowed[digit] & old.allows(1 << digit));
        }
        links.push(Link { to, low: unions(&allowed[..5]), high: unions(&allowed[5..]) });
        self.cells.insert(from);
    }

    /// Strikes from the partners of `cell` what none of its digits allows.
    #[inline(always)]
    pub fn propagate<S: Simd>(&self, cell: Cell, board: &mut Board<'_, S>) {
        let mask = board.at(cell);
        for link in &self.links[cell.index()] {
            board.keep(link.to, link.allows(mask));
        }
    }

    /// The digits of `cell` that allow any of `candidates` in its partners.
    #[inline(always)]
    pub fn supports(&self, cell: Cell, candidates: &Masks) -> Mask {
        let mut supports = 0;
        for link in self.links[cell.index()].iter().filter(|link| candidates[link.to] != 0) {
            for digit in 0..9 {
                supports |= Mask::from(link.allows(1 << digit) & candidates[link.to] != 0) << digit;
            }
        }
        supports
    }
}

impl Link {
    #[inline(always)]
    fn allows(&self, mask: Mask) -> Mask {
        self.low[usize::from(mask & 31)] | self.high[usize::from(mask >> 5 & 15)]
    }
}
