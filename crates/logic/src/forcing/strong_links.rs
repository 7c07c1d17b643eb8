//! The strong links that a search for plain chains follows, each as its lower and its higher candidate.

use nonet_board::{CellSet, Digit, DigitSet, House};

use super::graph::{Graph, Id};
use super::unit::Unit;
use crate::Position;

pub(super) fn all(graph: &Graph) -> Vec<[Id; 2]> {
    graph.pairs(Unit::all())
}

/// Those between two places of one of `digits`.
pub(super) fn in_houses(graph: &Graph, digits: DigitSet) -> Vec<[Id; 2]> {
    graph
        .pairs(digits.iter().flat_map(|digit| House::ALL.iter().map(move |&house| Unit::house(house, digit))))
}

/// Those in the cells that could lie on a cycle of two-candidate cells: each of their digits is in a peer that could.
pub(super) fn in_cycles_of_cells(position: &Position, graph: &Graph) -> Vec<[Id; 2]> {
    let mut cells = position.bivalue();
    loop {
        let before = cells;
        for digit in Digit::ALL {
            let holders = cells & position.cells_with(digit);
            cells -= holders - holders.iter().fold(CellSet::EMPTY, |seen, cell| seen | cell.peers());
        }
        if cells == before {
            return graph.pairs(cells.iter().map(Unit::cell));
        }
    }
}
