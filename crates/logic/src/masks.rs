//! Nine masks of nine bits: a house's candidates by cell, or a digit's places by line.

use nonet_board::DigitSet;

use crate::flow::{CONTINUE, Flow};

/// Counting bits is slow on a CPU that the compiler may not assume to have an instruction for it.
static SIZES: [u8; 512] = {
    let mut sizes = [0; 512];
    let mut mask = 0_usize;
    while mask < 512 {
        sizes[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    sizes
};

#[inline]
pub(crate) fn size_of(mask: u16) -> usize {
    SIZES[usize::from(mask % 512)].into()
}

/// Cuts 81 bits into nine masks.
#[inline]
pub(crate) fn split(bits: u128) -> [u16; 9] {
    std::array::from_fn(|index| (bits >> (9 * index)) as u16 % 512)
}

/// Which of a line's three boxes hold any of its places.
#[inline]
pub(crate) fn boxes_met(places: u16) -> u32 {
    let any = u32::from(places | places >> 1 | places >> 2) & 0o111;
    (any | any >> 2 | any >> 4) & 0o7
}

/// Bit `i` becomes bit `9 * i`.
#[inline]
pub(crate) fn spread(mask: u16) -> u128 {
    // The product has the low eight bits in each byte, and byte `i` keeps bit `i`.
    let low = (u64::from(mask % 256) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
    u128::from(low) | u128::from(mask & 256) << 64
}

/// Bit `i` of mask `j` becomes bit `j` of mask `i`.
#[inline]
pub(crate) fn transpose(masks: &[u16; 9]) -> [u16; 9] {
    split((0..9).fold(0, |bits, index| bits | spread(masks[index]) << index))
}

/// Visits each way to choose `size` of nine bit masks whose union has at most `most` bits.
///
/// Only masks of two or more bits take part. `visit` gets the choice, with bit `i` for mask `i`, and the union.
/// Choices come in rising order.
#[inline]
pub(crate) fn choose(
    masks: &[u16; 9],
    size: usize,
    most: usize,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let fits = |index: usize| u16::from((2..=most).contains(&size_of(masks[index]))) << index;
    let among = (0..9).map(fits).sum();
    if size_of(among) < size {
        return CONTINUE;
    }
    Chooser { masks, most }.extend(among, size, 0, 0, visit)
}

struct Chooser<'a> {
    masks: &'a [u16; 9],
    most: usize,
}

impl Chooser<'_> {
    fn extend(
        &self,
        among: u16,
        size: usize,
        chosen: u16,
        union: u16,
        visit: &mut impl FnMut(u16, u16) -> Flow,
    ) -> Flow {
        if size == 0 {
            return visit(chosen, union);
        }
        // The lowest `size - 1` cannot be the highest of a choice.
        let mut highest = (1..size).fold(among, |rest, _| rest & rest.wrapping_sub(1));
        while highest != 0 {
            let index = highest.trailing_zeros() as usize;
            let union = union | self.masks[index];
            if size_of(union) <= self.most {
                self.extend(among & ((1 << index) - 1), size - 1, chosen | 1 << index, union, visit)?;
            }
            highest &= highest - 1;
        }
        CONTINUE
    }
}

/// Whether a mask that is not `chosen` shares a bit with `union`.
#[inline]
pub(crate) fn has_eliminations(masks: &[u16; 9], chosen: u16, union: u16) -> bool {
    let unless_chosen = |index: usize| if chosen >> index & 1 == 0 { masks[index] } else { 0 };
    (0..9).map(unless_chosen).fold(0, |rest, mask| rest | mask) & union != 0
}

/// The items whose bits are set in `mask`.
#[inline]
pub(crate) fn pick<T: Copy, Set: FromIterator<T>>(items: &[T; 9], mask: u16) -> Set {
    items.iter().enumerate().filter(|(index, _)| mask >> index & 1 == 1).map(|(_, &item)| item).collect()
}

/// Every set of `size` digits.
pub(crate) fn digit_sets(size: usize) -> impl Iterator<Item = DigitSet> {
    (0..=DigitSet::ALL.bits()).map(DigitSet::from_bits).filter(move |digits| digits.len() == size)
}
