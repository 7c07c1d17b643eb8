use crate::{Cell, CellSet, Digit, Grid, House};

/// Two cells of one house that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{} and {} both hold {digit}, in {house}", cells[0], cells[1])]
pub struct Conflict {
    cells: [Cell; 2],
    digit: Digit,
    house: House,
}

impl Conflict {
    /// The two cells, in reading order.
    pub const fn cells(&self) -> [Cell; 2] {
        self.cells
    }

    /// The digit that both hold.
    pub const fn digit(&self) -> Digit {
        self.digit
    }

    /// A house that they share: their row or column if they have one, else their box.
    pub const fn house(&self) -> House {
        self.house
    }
}

impl Grid {
    /// Every pair of clashing cells, once each, in reading order.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> {
        self.digits().flat_map(move |(cell, digit)| {
            let twins = cell.peers() & self.cells_with(digit);
            twins.iter().filter(move |&twin| twin > cell).filter_map(move |twin| {
                let house = CellSet::from([cell, twin]).common_houses().first()?;
                Some(Conflict { cells: [cell, twin], digit, house })
            })
        })
    }

    /// The cells that are part of any conflict.
    pub fn conflicting_cells(&self) -> CellSet {
        self.conflicts().flat_map(|conflict| conflict.cells).collect()
    }
}
