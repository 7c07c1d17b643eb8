//! Turns nodes into slices and back.
//!
//! Sixteen bytes of 128 nodes are a 128×128 bit matrix. Turning it takes two steps: 16×16 bytes by shuffles, and 8×8
//! bits by shifts and masks.

#![expect(clippy::needless_range_loop, reason = "the indices are the point of a transpose")]

use fearless_simd::prelude::*;

use super::state::Sliced;
use crate::engine::houses::Houses;
use crate::engine::placed::{CELL_BYTES, GUESS_BYTE, Placed};
use crate::engine::transpose::{transpose_bits, transpose_bytes};
use crate::engine::vector::{Vector, unrolled};

impl<V: Copy> Sliced<V> {
    /// Takes `V::BITS` nodes, and what their marks lack if there are any.
    #[inline(always)]
    pub fn load<S: Simd>(&mut self, simd: S, nodes: &[Placed], marks: &[Vec<Placed>])
    where
        V: Vector<S>,
    {
        self.load_bytes(simd, nodes);
        for (byte, &bytes) in self.scratch[..CELL_BYTES].iter().enumerate() {
            for (cell, &[one, two, four, eight]) in (2 * byte..81).zip(transpose_bits(bytes).as_chunks().0) {
                let low = [!one & !two, one & !two, !one & two, one & two];
                let high = [!four & !eight, four, eight];
                self.free.as_flattened_mut()[cell] = low[0] & high[0];
                for digit in 0..9 {
                    self.places[digit].as_flattened_mut()[cell] =
                        low[(digit + 1) % 4] & high[(digit + 1) / 4];
                }
            }
        }
        self.open_cells::<S>();
        for (three, lacking) in marks.iter().enumerate() {
            self.load_bytes(simd, lacking);
            for (byte, &bytes) in self.scratch[..CELL_BYTES].iter().enumerate() {
                for (cell, bits) in (2 * byte..81).zip(transpose_bits(bytes).as_chunks::<4>().0) {
                    for bit in 0..3 {
                        self.places[3 * three + bit].as_flattened_mut()[cell] &= !bits[bit];
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn load_bytes<S: Simd>(&mut self, simd: S, nodes: &[Placed])
    where
        V: Vector<S>,
    {
        let (nodes, zero) = (&nodes[..V::BITS], V::splat(simd, 0));
        for j in 0..8 {
            for part in 0..3 {
                let mut rows = [zero; 16];
                for i in 0..16 {
                    rows[i] = V::from_blocks(simd, |block| nodes[128 * block + 8 * i + j].block(part));
                }
                let rows = transpose_bytes(rows);
                for byte in 0..16 {
                    self.scratch[16 * part + byte][j] = rows[byte];
                }
            }
        }
    }

    /// Gives each digit the empty cells that do not see it.
    #[inline(always)]
    fn open_cells<S: Simd>(&mut self)
    where
        V: Vector<S>,
    {
        for places in &mut self.places {
            let houses = Houses::of(places);
            for row in 0..9 {
                unrolled!(for column in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
                    places[row][column] |= self.free[row][column] & !houses.around(row, column);
                });
            }
        }
    }

    /// Writes the nodes back, with their claims, naked singles and guesses.
    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, simd: S, guesses: [[V; 8]; 2], nodes: &mut [Placed])
    where
        V: Vector<S>,
    {
        let (nodes, zero) = (&mut nodes[..V::BITS], V::splat(simd, 0));
        for byte in 0..CELL_BYTES {
            let mut bits = [zero; 8];
            unrolled!(for half in [0, 1] {
                let cell = (2 * byte + half).min(80);
                let (row, column) = (cell / 9, cell % 9);
                for digit in 0..9 {
                    let is_single = self.settled[digit][row / 3][column / 3] | self.naked[row][column];
                    for bit in 0..4 {
                        if (digit + 1) >> bit & 1 == 1 {
                            bits[4 * half + bit] |= self.places[digit][row][column] & is_single;
                        }
                    }
                }
            });
            self.scratch[byte] = transpose_bits(bits);
        }
        for byte in 0..2 {
            self.scratch[GUESS_BYTE + byte] = transpose_bits(guesses[byte]);
        }
        for j in 0..8 {
            for part in 0..3 {
                let mut rows = [self.scratch[0][j]; 16];
                for byte in 0..16 {
                    rows[byte] = self.scratch[16 * part + byte][j];
                }
                let rows = transpose_bytes(rows);
                for i in 0..16 {
                    for block in 0..V::BLOCKS {
                        nodes[128 * block + 8 * i + j].set_block(part, rows[i].block(block));
                    }
                }
            }
        }
    }
}
