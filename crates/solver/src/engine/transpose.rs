//! Transposes of small matrices. Each block of a vector turns its own.

use fearless_simd::prelude::*;

use super::vector::Vector;

/// In each block, byte `i` of vector `k` changes places with byte `k` of vector `i`.
#[inline(always)]
pub(super) fn transpose_bytes<S: Simd, V: Vector<S>>(rows: [V; 16]) -> [V; 16] {
    zip_halves(zip_halves(zip_halves(zip_halves(rows))))
}

#[inline(always)]
fn zip_halves<S: Simd, V: Vector<S>>(rows: [V; 16]) -> [V; 16] {
    let mut zipped = rows;
    for i in 0..8 {
        [zipped[2 * i], zipped[2 * i + 1]] = rows[i].zip_bytes(rows[i + 8]);
    }
    zipped
}

/// In each byte, bit `i` of vector `k` changes places with bit `k` of vector `i`.
#[inline(always)]
pub(super) fn transpose_bits<S: Simd, V: Vector<S>>(rows: [V; 8]) -> [V; 8] {
    swap_bits(swap_bits(swap_bits(rows, 4, 0x0f0f_0f0f), 2, 0x3333_3333), 1, 0x5555_5555)
}

#[inline(always)]
fn swap_bits<S: Simd, V: Vector<S>>(mut rows: [V; 8], distance: usize, low_bits: u32) -> [V; 8] {
    for k in 0..8 {
        if k & distance == 0 {
            let differences = ((rows[k] >> distance as u32) ^ rows[k + distance]) & low_bits;
            rows[k + distance] ^= differences;
            rows[k] ^= differences << distance as u32;
        }
    }
    rows
}
