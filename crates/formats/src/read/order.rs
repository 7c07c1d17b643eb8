//! Grids whose nine lists are named as columns or boxes, and so are not rows.

use nonet_board::{Digit, Grid};

/// What each nine cells of a grid are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Order {
    #[default]
    Rows,
    Columns,
    /// Box by box, and row by row within each.
    Boxes,
}

impl Order {
    /// The order that a key such as `columns` or a label such as `Box 3` states.
    pub fn named(name: &str) -> Self {
        let name = name.trim_matches(|sign: char| !sign.is_alphabetic());
        let is_among = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(name));
        if is_among(&["col", "cols", "column", "columns"]) {
            Self::Columns
        } else if is_among(&["box", "boxes", "block", "blocks", "subgrid", "subgrids"]) {
            Self::Boxes
        } else {
            Self::Rows
        }
    }

    /// Where the cell with this index in reading order comes in this one. That is also the way back.
    pub fn index_of(self, cell: usize) -> usize {
        match self {
            Self::Rows => cell,
            Self::Columns => cell % 9 * 9 + cell / 9,
            Self::Boxes => cell / 27 * 27 + cell % 9 / 3 * 9 + cell / 9 % 3 * 3 + cell % 3,
        }
    }

    /// Puts the indexes of 81 `cells` in reading order, unless that makes a clash: some programs call any list a box.
    pub fn arrange(self, cells: &mut [usize; 81], given: &dyn Fn(usize) -> Option<Digit>) {
        let has_clash = |order: Self| {
            !Grid::from_fn(|cell| given(cells[order.index_of(cell.index())])).conflicting_cells().is_empty()
        };
        if self != Self::Rows && (!has_clash(self) || has_clash(Self::Rows)) {
            (0..81)
                .filter(|&cell| cell < self.index_of(cell))
                .for_each(|cell| cells.swap(cell, self.index_of(cell)));
        }
    }
}
