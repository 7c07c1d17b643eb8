//! Functions of a mask, in every lane.

use fearless_simd::{prelude::*, u8x16};

use super::positions::{Flags, Vector};

/// The masks where the flag is set, and else none.
#[inline(always)]
pub(super) fn only<S: Simd>(flags: Flags<S>, masks: Vector<S>) -> Vector<S> {
    flags.select(masks, Vector::<S>::splat(masks.token(), 0))
}

/// The mask if it has one digit, and else none.
#[inline(always)]
pub(super) fn if_single<S: Simd>(masks: Vector<S>) -> Vector<S> {
    only::<S>((masks & (masks - 1)).simd_eq(0), masks)
}

#[inline(always)]
pub(super) fn lowest<S: Simd>(masks: Vector<S>) -> Vector<S> {
    masks & !(masks - 1)
}

/// Each digit d becomes 10 - d.
#[inline(always)]
pub(super) fn reversed<S: Simd>(masks: Vector<S>) -> Vector<S> {
    masks.reverse_bits() >> 7
}

/// Looks up both bytes of each lane, which must be below 16.
#[inline(always)]
pub(super) fn look_up<S: Simd>(table: &[u8; 16], indices: Vector<S>) -> Vector<S> {
    let table = S::u8s::block_splat(u8x16::from_slice(indices.token(), table));
    table.swizzle_dyn_within_blocks(indices.to_bytes()).bitcast()
}

/// The sum of the digits.
#[inline(always)]
pub(super) fn sum<S: Simd>(masks: Vector<S>) -> Vector<S> {
    const FROM_1: [u8; 16] = [0, 1, 2, 3, 3, 4, 5, 6, 4, 5, 6, 7, 7, 8, 9, 10];
    const FROM_5: [u8; 16] = [0, 5, 6, 11, 7, 12, 13, 18, 8, 13, 14, 19, 15, 20, 21, 26];
    look_up::<S>(&FROM_1, masks & 15) + look_up::<S>(&FROM_5, masks >> 4 & 15) + (masks >> 8) * 9
}

/// 2 to the power of each number, or of 15 if that is less. Few processors shift each lane by a count of its own.
#[inline(always)]
pub(super) fn power_of_two<S: Simd>(numbers: Vector<S>) -> Vector<S> {
    const POWERS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    let numbers = numbers.min(Vector::<S>::splat(numbers.token(), 15));
    look_up::<S>(&POWERS, (numbers | numbers << 8) ^ 0x800)
}
