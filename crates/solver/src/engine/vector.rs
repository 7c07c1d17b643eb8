//! What the engine needs from a vector, beyond arithmetic.

use fearless_simd::{prelude::*, u8x16, u32x4};

/// 128 bits: one digit of one node, a word for each band and one to spare.
pub(super) type Block = [u32; 4];

/// The most blocks in a vector.
pub(super) const MOST_BLOCKS: usize = 4;

/// One, two or four [`Block`]s. Shuffles stay within blocks, where every processor does them in one step.
pub(super) trait Vector<S: Simd>: SimdInt<S, Element = u32> {
    const BLOCKS: usize = Self::LEN / 4;
    const BITS: usize = Self::LEN * 32;

    #[inline(always)]
    fn from_blocks(simd: S, block: impl Fn(usize) -> Block) -> Self {
        let mut vector = Self::splat(simd, 0);
        for index in 0..Self::BLOCKS {
            vector.as_mut_slice()[4 * index..][..4].copy_from_slice(&block(index));
        }
        vector
    }

    #[inline(always)]
    fn block(self, index: usize) -> Block {
        u32x4::from_slice(self.token(), &self.as_slice()[4 * index..][..4]).to_array()
    }

    /// Each band's word moves to the band before it, cyclically.
    #[inline(always)]
    fn next_band(self) -> Self {
        Self::from_fn(self.token(), |word| self[word & !3 | [1, 2, 0, 3][word & 3]])
    }

    /// Exchanges the blocks that are `distance` apart.
    #[inline(always)]
    fn swap_blocks(self, distance: usize) -> Self {
        Self::from_fn(self.token(), |word| self[(word ^ (4 * distance)) % Self::LEN])
    }

    /// In each block, alternates the bytes of the two lower halves, and of the two upper halves.
    #[inline(always)]
    fn zip_bytes(self, other: Self) -> [Self; 2] {
        let simd = self.token();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(zipped) = x86::zip_bytes(self, other) {
            return zipped;
        }
        let bytes = |vector: Self, index: usize| u32x4::simd_from(simd, vector.block(index)).to_bytes();
        let words = |bytes: u8x16<S>| u32x4::from_bytes(bytes).to_array();
        [
            Self::from_blocks(
                simd,
                #[inline(always)]
                |index| words(bytes(self, index).zip_low(bytes(other, index))),
            ),
            Self::from_blocks(
                simd,
                #[inline(always)]
                |index| words(bytes(self, index).zip_high(bytes(other, index))),
            ),
        ]
    }

    /// A bit for each word that is not zero.
    #[inline(always)]
    fn nonzero_words(self) -> u64 {
        (!self.simd_eq(0)).to_bitmask()
    }

    #[inline(always)]
    fn count_bits(self) -> usize {
        self.as_slice().iter().map(|word| word.count_ones() as usize).sum()
    }
}

impl<S: Simd, V: SimdInt<S, Element = u32>> Vector<S> for V {}

/// A [`Vector`] as 16-bit words.
pub(super) trait Words<S: Simd, V: Vector<S>>:
    SimdInt<S, Element = u16, ByteVector = V::ByteVector>
{
}

impl<S: Simd, V: Vector<S>, W: SimdInt<S, Element = u16, ByteVector = V::ByteVector>> Words<S, V> for W {}

/// Runs the body once for each listed value, written out. LLVM declines to unroll the larger loops, and then keeps
/// their vectors in memory and their indices unknown.
macro_rules! unrolled {
    (for $index:ident in [$($value:literal),*] $body:block) => {
        $({
            let $index: usize = $value;
            $body
        })*
    };
}
pub(super) use unrolled;

/// The wide forms of [`Vector::zip_bytes`]. The portable zip crosses blocks, and LLVM does not join the zips of
/// single blocks into one.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86 {
    #[cfg(target_arch = "x86")]
    use std::arch::x86::*;
    #[cfg(target_arch = "x86_64")]
    use std::arch::x86_64::*;

    use fearless_simd::x86::{Avx2, Avx512};
    use fearless_simd::{kernel, prelude::*, u32x8, u32x16};

    use super::Vector;

    kernel!(
        #[inline(always)]
        fn zip_256(avx2: Avx2, a: __m256i, b: __m256i) -> [u32x8<Avx2>; 2] {
            [_mm256_unpacklo_epi8(a, b).simd_into(avx2), _mm256_unpackhi_epi8(a, b).simd_into(avx2)]
        }
    );

    kernel!(
        #[inline(always)]
        fn zip_512(avx512: Avx512, a: __m512i, b: __m512i) -> [u32x16<Avx512>; 2] {
            [_mm512_unpacklo_epi8(a, b).simd_into(avx512), _mm512_unpackhi_epi8(a, b).simd_into(avx512)]
        }
    );

    #[inline(always)]
    pub(super) fn zip_bytes<S: Simd, V: Vector<S>>(a: V, b: V) -> Option<[V; 2]> {
        let (simd, a, b) = (a.token(), a.as_slice(), b.as_slice());
        match V::BLOCKS {
            2 => {
                let avx2 = simd.level().as_avx2()?;
                let [low, high] =
                    zip_256(avx2, u32x8::from_slice(avx2, a).into(), u32x8::from_slice(avx2, b).into());
                Some([V::from_slice(simd, low.as_slice()), V::from_slice(simd, high.as_slice())])
            }
            4 => {
                let avx512 = simd.level().as_avx512()?;
                let [low, high] = zip_512(
                    avx512,
                    u32x16::from_slice(avx512, a).into(),
                    u32x16::from_slice(avx512, b).into(),
                );
                Some([V::from_slice(simd, low.as_slice()), V::from_slice(simd, high.as_slice())])
            }
            _ => None,
        }
    }
}
