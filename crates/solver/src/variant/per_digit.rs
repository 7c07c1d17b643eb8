//! A number for each digit, as one vector.

use fearless_simd::{f32x16, mask32x16, prelude::*};

use super::mask::Mask;

/// The lanes past the ninth are padding.
pub(super) type PerDigit = [f32; 16];

/// The numbers of these digits, and 0 for the others.
#[inline(always)]
pub(super) fn only<S: Simd>(digits: Mask, numbers: f32x16<S>) -> f32x16<S> {
    let simd = numbers.token();
    mask32x16::from_bitmask(simd, digits.into()).select(numbers, f32x16::splat(simd, 0.0))
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, numbers: &PerDigit) -> f32x16<S> {
    f32x16::from_slice(simd, numbers)
}
