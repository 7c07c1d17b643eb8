//! A sum of two or three cells, for which every way is tried.

use fearless_simd::Simd;
use nonet_board::{Cell, CellSet};

use crate::variant::learning::board::{Board, Propagated, require};
use crate::variant::mask::{self, Mask};

/// The digits of `cells` make `total`, with each digit d of a `negated` cell counted as 10 - d.
#[inline(always)]
pub(super) fn propagate<S: Simd>(
    board: &mut Board<'_, S>,
    cells: CellSet,
    negated: CellSet,
    total: i32,
) -> Propagated {
    let mut cells = cells.iter();
    let (Some(a), Some(b), c) = (cells.next(), cells.next(), cells.next()) else { return Ok(()) };
    let oriented = |mask, cell: Cell| mask::reversed_if(mask, negated.contains(cell));
    let pair =
        Pair { differ: board.peers.of(a).contains(b), opposed: negated.contains(a) != negated.contains(b) };
    let (mut keep_a, mut keep_b) = (0, 0);
    if let Some(c) = c {
        let sees = [a, b].map(|cell| if board.peers.of(c).contains(cell) { mask::ALL } else { 0 });
        let mut keep_c = 0;
        for digit in mask::each(board.at(c)) {
            let masks = [
                oriented(board.at(a) & !(digit & sees[0]), a),
                oriented(board.at(b) & !(digit & sees[1]), b),
            ];
            let [for_a, for_b] = pair.making(total - mask::sum(oriented(digit, c)), masks);
            (keep_a, keep_b) = (keep_a | for_a, keep_b | for_b);
            keep_c |= if for_a == 0 { 0 } else { digit };
        }
        board.keep(c, keep_c);
    } else {
        [keep_a, keep_b] = pair.making(total, [oriented(board.at(a), a), oriented(board.at(b), b)]);
    }
    board.keep(a, oriented(keep_a, a));
    board.keep(b, oriented(keep_b, b));
    require(keep_a != 0)
}

#[derive(Clone, Copy)]
struct Pair {
    differ: bool,
    /// One of the two is counted as 10 - d.
    opposed: bool,
}

impl Pair {
    /// The digits of each that are part of a way to make `total`.
    #[inline(always)]
    fn making(self, total: i32, [a, b]: [Mask; 2]) -> [Mask; 2] {
        let total = total.clamp(0, 19);
        let complements = |mask: Mask| ((u32::from(mask::reversed(mask)) << total) >> 10) as Mask;
        let equal = match self.opposed {
            _ if !self.differ => 0,
            true if total == 10 => mask::ALL,
            false if total % 2 == 0 => (1 << (total / 2)) >> 1,
            _ => 0,
        };
        let for_a = a & complements(b) & !equal;
        [for_a, complements(for_a)]
    }
}
