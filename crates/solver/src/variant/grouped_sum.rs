//! A linear equation in the form that gives tight bounds.
//!
//! A negative term is stored as a positive one on the digit 10 - d. The terms are parted into groups of cells that all
//! differ, and a group's least sum takes for each cell the lowest digit that no earlier cell took.

use nonet_board::{ByCell, Cell, CellSet};

use super::equation::Equation;
use super::peers::Peers;

#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    pub cell: Cell,
    pub negated: bool,
    /// Whether the next term is of the same group.
    pub continues: bool,
    /// Positive, and the same throughout a group.
    pub factor: i32,
}

#[derive(Clone, Debug)]
pub(super) struct GroupedSum {
    pub terms: Vec<Term>,
    /// What the terms make, and what they make with every digit d as 10 - d.
    pub totals: [i32; 2],
}

impl GroupedSum {
    /// A factor may be split among groups: for peers a and b, 2a + b is the group a + b and the group a.
    pub fn new(equation: &Equation, peers: &Peers) -> Self {
        let (mut left, mut by_sign) = (ByCell::splat(0), [CellSet::EMPTY; 2]);
        for &(cell, factor) in &equation.terms {
            left[cell] = factor.abs();
            by_sign[usize::from(factor < 0)].insert(cell);
        }
        let mut terms = Vec::with_capacity(equation.terms.len());
        for (mut cells, negated) in by_sign.into_iter().zip([false, true]) {
            while !cells.is_empty() {
                let group = peers.clique(cells);
                let factor = group.iter().map(|cell| left[cell]).min().unwrap_or(1);
                for cell in group {
                    left[cell] -= factor;
                    if left[cell] == 0 {
                        cells.remove(cell);
                    }
                    terms.push(Term { cell, negated, continues: true, factor });
                }
                terms.last_mut().into_iter().for_each(|last| last.continues = false);
            }
        }
        let total = equation.total
            + terms.iter().filter(|term| term.negated).map(|term| 10 * term.factor).sum::<i32>();
        Self { totals: [total, terms.iter().map(|term| 10 * term.factor).sum::<i32>() - total], terms }
    }

    #[inline(always)]
    pub fn groups(&self) -> impl Iterator<Item = &[Term]> {
        self.terms.split_inclusive(|term| !term.continues)
    }
}
