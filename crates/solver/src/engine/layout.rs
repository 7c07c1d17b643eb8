//! Where a cell lies in a [`Block`].
//!
//! Band `b` is word `b`. Its row `r` takes bits `10r..10r + 9`, and the bit above is a guard that stays clear, so
//! that an addition can carry out of each row without touching the next.

use nonet_board::{Cell, CellSet, House};

use super::vector::Block;

/// The first cell of each row of a band.
pub(super) const ROW_STARTS: u32 = 1 | 1 << 10 | 1 << 20;
/// The cells of a band's first row.
pub(super) const ROW: u32 = 0o777;
/// Every cell of a band.
pub(super) const BAND: u32 = ROW * ROW_STARTS;
/// Every cell of the board.
pub(super) const BOARD: Block = [BAND, BAND, BAND, 0];

/// The bit, counting through the whole block, of the cell in this row and column.
pub(super) const fn bit_at(row: usize, column: usize) -> usize {
    row / 3 * 32 + row % 3 * 10 + column
}

pub(super) const fn bit_of(cell: Cell) -> usize {
    bit_at(cell.index() / 9, cell.index() % 9)
}

#[inline]
pub(super) const fn block_of(cells: CellSet) -> Block {
    let mut block = [0; 4];
    let mut band = 0;
    while band < 3 {
        let bits = (cells.bits() >> (27 * band)) as u32;
        block[band] = bits & ROW | (bits & ROW << 9) << 1 | (bits & ROW << 18) << 2;
        band += 1;
    }
    block
}

#[inline(always)]
pub(super) const fn wide(block: Block) -> u128 {
    block[0] as u128 | (block[1] as u128) << 32 | (block[2] as u128) << 64
}

/// A cell and its peers.
#[derive(Clone, Copy)]
pub(super) struct Neighbourhood {
    pub cell: Block,
    pub peers: Block,
}

/// By bit. It has 128 entries so that a masked index needs no bounds check.
pub(super) static NEIGHBOURHOODS: [Neighbourhood; 128] = {
    let mut table = [Neighbourhood { cell: [0; 4], peers: [0; 4] }; 128];
    let mut index = 0;
    while index < Cell::ALL.len() {
        let cell = Cell::ALL[index];
        table[bit_of(cell)] =
            Neighbourhood { cell: block_of(CellSet::of(cell)), peers: block_of(cell.peers()) };
        index += 1;
    }
    table
};

pub(super) static HOUSES: [u128; House::ALL.len()] = {
    let mut houses = [0; House::ALL.len()];
    let mut index = 0;
    while index < houses.len() {
        houses[index] = wide(block_of(House::ALL[index].cells()));
        index += 1;
    }
    houses
};
