//! A cell's candidates as nine bits, the lowest for 1, and tables over them.

use std::sync::LazyLock;

pub(super) type Mask = u16;

pub(super) const ALL: Mask = 0x1ff;

#[derive(Clone, Copy)]
struct Facts {
    ends: u32,
    reversed: Mask,
    if_single: Mask,
    sum: u8,
    count: u8,
    span: u8,
}

impl Facts {
    #[inline(always)]
    const fn of(mask: Mask) -> Self {
        let reversed = mask.reverse_bits() >> 7;
        // The digits whose number has each binary place.
        let [ones, twos, fours, eights] = [mask & 0x155, mask & 0x66, mask & 0x78, mask & 0x180];
        Self {
            ends: lowest(mask) as u32 | (lowest(reversed) as u32) << 16,
            reversed,
            if_single: if is_single(mask) { mask } else { 0 },
            sum: (ones.count_ones()
                + 2 * twos.count_ones()
                + 4 * fours.count_ones()
                + 8 * eights.count_ones()) as u8,
            count: mask.count_ones() as u8,
            span: if mask == 0 { 0 } else { (mask.ilog2() - mask.trailing_zeros()) as u8 },
        }
    }
}

static FACTS: [Facts; 512] = {
    let (mut facts, mut mask) = ([Facts::of(0); 512], 1);
    while mask <= ALL {
        facts[mask as usize] = Facts::of(mask);
        mask += 1;
    }
    facts
};

#[inline(always)]
const fn facts(mask: Mask) -> Facts {
    if cfg!(nonet_small) { Facts::of(mask & ALL) } else { FACTS[(mask & ALL) as usize] }
}

/// The lowest digit, and in the upper half of the word that of the [`reversed`] mask.
#[inline(always)]
pub(super) const fn ends(mask: Mask) -> u32 {
    facts(mask).ends
}

/// The highest digit less the lowest.
#[inline(always)]
pub(super) const fn span(mask: Mask) -> i32 {
    facts(mask).span as i32
}

/// The mask if it has one digit, and else none.
#[inline(always)]
pub(super) const fn if_single(mask: Mask) -> Mask {
    facts(mask).if_single
}

/// As [`sum`], with the bits past the ninth as the numbers from 10 up.
#[inline(always)]
pub(super) const fn wide_sum(mask: Mask) -> i32 {
    sum(mask) + sum(mask >> 9) + 9 * count(mask >> 9) as i32
}

/// The sum of the digits.
#[inline(always)]
pub(super) const fn sum(mask: Mask) -> i32 {
    facts(mask).sum as i32
}

#[inline(always)]
pub(super) const fn count(mask: Mask) -> usize {
    facts(mask).count as usize
}

/// Each digit d becomes 10 - d.
#[inline(always)]
pub(super) const fn reversed(mask: Mask) -> Mask {
    facts(mask).reversed
}

#[inline(always)]
pub(super) const fn reversed_if(mask: Mask, reverse: bool) -> Mask {
    if reverse { reversed(mask) } else { mask }
}

/// Whether there is at most one digit.
#[inline(always)]
pub(super) const fn is_single(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

#[inline(always)]
pub(super) const fn lowest(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

/// The mask must have a digit.
#[inline(always)]
pub(super) const fn highest(mask: Mask) -> Mask {
    1 << mask.ilog2()
}

/// The digits from 1 to `digit`, which may be any number.
#[inline(always)]
pub(super) fn up_to(digit: i32) -> Mask {
    (1 << digit.clamp(0, 9)) - 1
}

/// Each digit as a mask of its own, rising.
#[inline(always)]
pub(super) fn each(mut mask: Mask) -> impl Iterator<Item = Mask> {
    std::iter::from_fn(move || {
        let digit = lowest(mask);
        mask ^= digit;
        (digit != 0).then_some(digit)
    })
}

/// The positions of the bits of a word, rising.
#[inline(always)]
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        position
    })
}

/// The masks of each count and sum.
static BY_COUNT_AND_SUM: LazyLock<Vec<Vec<Mask>>> = LazyLock::new(|| {
    let mut masks = vec![Vec::new(); 10 * 46];
    (0..=ALL).for_each(|mask| masks[count(mask) * 46 + sum(mask) as usize].push(mask));
    masks
});

/// Every way to make `sum` from `count` different digits.
pub(super) fn combinations(count: usize, sum: i32) -> &'static [Mask] {
    match usize::try_from(sum) {
        Ok(sum @ 0..=45) if count <= 9 => &BY_COUNT_AND_SUM[count * 46 + sum],
        _ => &[],
    }
}
