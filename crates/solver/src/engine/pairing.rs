//! The band rule and the stack rule, on matrices whose entries are whole vectors.

use std::ops::{BitAnd, BitOr};

pub(super) type Matrix<V> = [[V; 3]; 3];

/// Whether the 2×2 matrix left without this row and column has a full diagonal.
#[inline(always)]
pub(super) fn matchable<V: Copy + BitAnd<Output = V> + BitOr<Output = V>>(
    m: &Matrix<V>,
    row: usize,
    column: usize,
) -> V {
    let (top, bottom) = (m[(row + 1) % 3], m[(row + 2) % 3]);
    let (left, right) = ((column + 1) % 3, (column + 2) % 3);
    top[left] & bottom[right] | top[right] & bottom[left]
}
