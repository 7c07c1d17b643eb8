//! The rules for one digit, on its three band words.

use fearless_simd::prelude::*;

/// The first cell of each row.
const ROW_STARTS: u32 = 1 | 1 << 10 | 1 << 20;
/// Every cell of a band.
pub(super) const CELLS: u32 = 0o777 * ROW_STARTS;
const GUARDS: u32 = ROW_STARTS << 9;
/// The first cell of each triad: the three cells that a row and a box share.
const TRIAD_STARTS: u32 = 0o111 * ROW_STARTS;

/// Applies the rules, and gives the cells that the digit claims.
#[inline(always)]
pub(super) fn sweep<S: Simd, V: SimdInt<S, Element = u32>>(bands: &mut [V; 3], singles: &[V; 3]) -> [V; 3] {
    for b in 0..3 {
        bands[b] &= singles[b] | !rows_with(bands[b] & singles[b]);
    }

    let triads = |band: V| (band | band >> 1 | band >> 2) & TRIAD_STARTS;
    let keep = matchable::<S, V, 3>(triads(bands[0]) | triads(bands[1]) << 1 | triads(bands[2]) << 2);
    for b in 0..3 {
        let starts = (keep >> b as u32) & TRIAD_STARTS;
        bands[b] &= (starts << 3) - starts;
    }

    let columns = |band: V| (band | band >> 10 | band >> 20) & 0o777;
    let keep = matchable::<S, V, 1>(columns(bands[0]) | columns(bands[1]) << 10 | columns(bands[2]) << 20);
    let mut claims = *bands;
    for b in 0..3 {
        let row = (keep >> (10 * b as u32)) & 0o777;
        bands[b] &= row | row << 10 | row << 20;
        claims[b] = bands[b] & !rows_with(bands[b] & (bands[b] + CELLS));
    }
    claims
}

/// Every cell of each row that has a bit.
#[inline(always)]
fn rows_with<S: Simd, V: SimdInt<S, Element = u32>>(band: V) -> V {
    let guards = (band + CELLS) & GUARDS;
    guards - (guards >> 9)
}

#[inline(always)]
fn matchable<S: Simd, V: SimdInt<S, Element = u32>, const STEP: u32>(m: V) -> V {
    let last = if STEP == 3 { 0o700 } else { 0o444 } * ROW_STARTS;
    let next_row = |m: V| (m >> 10 | m << 20) & CELLS;
    let next_column = |m: V| (m >> STEP) & (CELLS & !last) | (m << (2 * STEP)) & last;
    let c = next_column(m);
    next_row(next_column(m & next_row(c) | c & next_row(m)))
}
