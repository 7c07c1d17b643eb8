//! One position at a time, with a digit in each lane.

use fearless_simd::{prelude::*, u32x16};

use super::bands::{CELLS, sweep};
use super::node::Node;

#[inline(always)]
pub(super) fn search<S: Simd>(simd: S, root: Node, limit: u64, visit: &mut dyn FnMut(&Node)) -> u64 {
    let (mut stack, mut found) = (vec![root], 0);
    while found < limit
        && let Some(mut node) = stack.pop()
    {
        let mut bands = [u32x16::splat(simd, 0); 3];
        for b in 0..3 {
            for d in 0..9 {
                bands[b][d] = (node.0[d] >> (32 * b)) as u32;
            }
        }
        let mut before = [u32::MAX; 3];
        let solved = loop {
            let (mut singles, mut dead) = ([0; 3], false);
            for b in 0..3 {
                let (mut one, mut two) = (0, 0);
                for &word in &bands[b].as_slice()[..9] {
                    two |= one & word;
                    one |= word;
                    dead |= word == 0;
                }
                dead |= one != CELLS;
                singles[b] = one & !two;
            }
            if dead || singles == before {
                break (!dead).then_some(singles == [CELLS; 3]);
            }
            before = singles;
            let claims = sweep(&mut bands, &singles.map(|cells| u32x16::splat(simd, cells)));
            for b in 0..3 {
                let (mut one, mut two) = (0, 0);
                for &word in &claims[b].as_slice()[..9] {
                    two |= one & word;
                    one |= word;
                }
                bands[b] &= (claims[b] | !one) & !two;
            }
        };
        let Some(solved) = solved else { continue };
        for d in 0..9 {
            node.0[d] =
                u128::from(bands[0][d]) | u128::from(bands[1][d]) << 32 | u128::from(bands[2][d]) << 64;
        }
        if solved {
            found += 1;
            visit(&node);
        } else {
            let [with, without] = node.branch();
            stack.extend([without, with]);
        }
    }
    found
}
