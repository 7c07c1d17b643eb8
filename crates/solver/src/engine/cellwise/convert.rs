//! Turns nodes into a vector for each cell, and back.

use fearless_simd::prelude::*;

use super::{ALL_DIGITS, Cellwise};
use crate::engine::houses::Houses;
use crate::engine::placed::{CELL_BYTES, Placed};
use crate::engine::transpose::transpose_bytes;
use crate::engine::vector::{Vector, Words, unrolled};

/// For each value up to 8, its digit's bit.
const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];

/// A de Bruijn sequence: shifted left by up to 8, its top four bits are never the same, and never 0.
const SEQUENCE: u16 = 0x135e;

/// The value for each of those four bits.
const VALUES: [u8; 16] = {
    let (mut values, mut digit) = ([0; 16], 0);
    while digit < 9 {
        values[(SEQUENCE << digit >> 12) as usize] = digit + 1;
        digit += 1;
    }
    values
};

/// Looks each byte up in `table`.
#[inline(always)]
fn look_up<S: Simd, W: SimdInt<S, Element = u16>>(table: [u8; 16], indices: W) -> W {
    let table = W::ByteVector::from_fn(indices.token(), |byte| table[byte % 16]);
    table.swizzle_dyn_within_blocks(indices.to_bytes()).bitcast()
}

/// Gives each cell's values, one for each node, in the low four bits of both bytes of a word.
#[inline(always)]
fn for_each_value<S: Simd, V: Vector<S>, W: Words<S, V>>(
    simd: S,
    nodes: &[Placed],
    mut take: impl FnMut(usize, W),
) {
    let nodes = &nodes[..W::LEN];
    unrolled!(for part in [0, 1, 2] {
        let mut rows = [V::splat(simd, 0); 16];
        for i in 0..16 {
            rows[i] = V::from_blocks(simd, |block| nodes[8 * block + i / 2].block(part));
        }
        let rows = transpose_bytes(rows);
        for byte in 16 * part..CELL_BYTES.min(16 * part + 16) {
            let words: W = rows[byte % 16].bitcast();
            take(2 * byte, words);
            if 2 * byte + 1 < 81 {
                take(2 * byte + 1, words >> 4);
            }
        }
    });
}

impl<W: Copy> Cellwise<W> {
    /// Takes `W::LEN` nodes from `first` on, and what their marks lack if there are any.
    #[inline(always)]
    pub fn load<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        first: usize,
        nodes: &[Placed],
        marks: &[Vec<Placed>],
    ) where
        W: Words<S, V>,
    {
        let eight = W::splat(simd, 8 << 8).to_bytes();
        for_each_value::<S, V, W>(
            simd,
            &nodes[first..],
            #[inline(always)]
            |cell, values| {
                // The high byte becomes 1 for a nine, and else 0.
                let indices = (values & 0x0f0f).to_bytes().max(eight) - eight;
                self.cells.as_flattened_mut()[cell] = look_up(BITS, W::from_bytes(indices));
            },
        );
        self.open_cells::<S>();
        for (shift, lacking) in (0..).step_by(3).zip(marks) {
            for_each_value::<S, V, W>(
                simd,
                &lacking[first..],
                #[inline(always)]
                |cell, values| {
                    self.cells.as_flattened_mut()[cell] &= !((values & 7) << shift);
                },
            );
        }
    }

    /// Gives each empty cell the digits that it does not see.
    #[inline(always)]
    fn open_cells<S: Simd>(&mut self)
    where
        W: SimdInt<S, Element = u16>,
    {
        let houses = Houses::of(&self.cells);
        self.singles = houses.boxes;
        for row in 0..9 {
            unrolled!(for column in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
                let cell = &mut self.cells[row][column];
                *cell = cell.simd_eq(0).select(houses.around(row, column) ^ ALL_DIGITS, *cell);
            });
        }
    }

    /// Writes the nodes back, with their singles.
    #[inline(always)]
    pub(super) fn store<S: Simd, V: Vector<S>>(&self, simd: S, nodes: &mut [Placed])
    where
        W: Words<S, V>,
    {
        let (nodes, cells) = (&mut nodes[..W::LEN], self.own.as_flattened());
        unrolled!(for part in [0, 1, 2] {
            let mut rows = [V::splat(simd, 0); 16];
            for byte in 16 * part..CELL_BYTES.min(16 * part + 16) {
                let mut values = value_of(cells[2 * byte]);
                if let Some(&cell) = cells.get(2 * byte + 1) {
                    values |= value_of(cell) << 4;
                }
                rows[byte % 16] = values.bitcast();
            }
            let rows = transpose_bytes(rows);
            for i in 0..8 {
                let low_bytes = rows[2 * i + usize::from(cfg!(target_endian = "big"))];
                for block in 0..V::BLOCKS {
                    nodes[8 * block + i].set_block(part, low_bytes.block(block));
                }
            }
        });
    }
}

/// 1 to 9 for a digit's bit, and 0 for none.
#[inline(always)]
fn value_of<S: Simd, W: SimdInt<S, Element = u16>>(own: W) -> W {
    look_up(VALUES, (own * SEQUENCE) >> 12)
}
