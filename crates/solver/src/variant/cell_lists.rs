//! Lists of cells whose length the compiler knows.

use nonet_board::{Cell, CellSet};

/// The first cells of a set. The first is repeated to fill the array, so that a loop over it has no branch.
pub(super) fn padded<const N: usize>(cells: CellSet) -> [Cell; N] {
    let (first, mut cells) = (cells.first().unwrap_or(Cell::ALL[0]), cells.iter());
    std::array::from_fn(|_| cells.next().unwrap_or(first))
}

/// Runs code on some cells, with a copy of it for each usual number of them, in which its loops are unrolled.
macro_rules! unrolled {
    ($all:expr, |$cells:ident| $body:expr) => {
        unrolled!($all, |$cells| $body, 2 3 4 5 6)
    };
    ($all:expr, |$cells:ident| $body:expr, $($length:literal)+) => {
        match $all.len() {
            $($length if !cfg!(nonet_small) => {
                let $cells = &$all[..$length];
                $body
            })+
            _ => {
                let $cells = &$all[..];
                $body
            }
        }
    };
}
pub(super) use unrolled;
