//! How finders go through the board: in which order, and through which part.

use nonet_board::{ByDigit, CellSet, Digit, DigitSet, House, HouseSet};

use crate::Position;
use crate::pattern::{CONTINUE, Flow};

/// The boxes, then the columns, then the rows.
pub(crate) const HOUSES: [House; 27] = {
    let mut houses = House::ALL;
    let mut index = 0;
    while index < 9 {
        houses[index] = House::BOXES[index];
        houses[index + 18] = House::ROWS[index];
        index += 1;
    }
    houses
};

/// The members of `houses` in the order of [`HOUSES`].
#[inline]
pub(crate) fn in_order(houses: HouseSet) -> impl Iterator<Item = House> {
    let bits = houses.bits();
    let (rows, columns, boxes) = (bits & 0o777, bits & 0o777 << 9, bits >> 18);
    HouseSet::from_bits(boxes | columns | rows << 18).iter().map(|place| HOUSES[place.index()])
}

/// The part of the board that is worth searching.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scope {
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
}

impl Scope {
    /// The houses of the cells.
    #[inline]
    pub(crate) fn houses(self) -> HouseSet {
        let masks = split(self.cells.bits());
        let rows: u32 = (0..9).map(|row| u32::from(masks[row] != 0) << row).sum();
        let bands = [0, 3, 6].map(|row| masks[row] | masks[row + 1] | masks[row + 2]);
        let columns = u32::from(bands[0] | bands[1] | bands[2]);
        let boxes: u32 = (0..3).map(|band| thirds(bands[band]) << (3 * band)).sum();
        HouseSet::from_bits(rows | columns << 9 | boxes << 18)
    }
}

/// Which of a line's three boxes hold any of its places.
#[inline]
pub(crate) fn thirds(places: u16) -> u32 {
    let any = u32::from(places | places >> 1 | places >> 2) & 0o111;
    (any | any >> 2 | any >> 4) & 0o7
}

/// Remembers the candidates at the last search, so that the next can pass over what is unchanged.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Watch(ByDigit<CellSet>);

impl Watch {
    /// Has searched nothing.
    pub(crate) const NEW: Self = Self(ByDigit::splat(CellSet::ALL));

    /// Has searched `position`.
    pub(crate) fn after(position: &Position) -> Self {
        Self(ByDigit::from_fn(|digit| position.cells_with(digit)))
    }

    /// The cells and digits whose candidates have changed since the last search.
    #[inline]
    pub(crate) fn changes(&self, position: &Position) -> Scope {
        let (mut cells, mut digits) = (CellSet::EMPTY, 0);
        for digit in Digit::ALL {
            let changed = self.0[digit] ^ position.cells_with(digit);
            cells |= changed;
            digits |= u16::from(!changed.is_empty()) << digit.index();
        }
        Scope { cells, digits: DigitSet::from_bits(digits) }
    }
}

/// For each mask of nine bits, its bit `i` moved to bit `9 * i`.
static SPREAD: [u128; 512] = {
    let mut spread = [0; 512];
    let mut mask = 1_usize;
    while mask < 512 {
        spread[mask] = spread[mask & (mask - 1)] | 1 << (9 * mask.trailing_zeros());
        mask += 1;
    }
    spread
};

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
fn size_of(mask: u16) -> usize {
    SIZES[usize::from(mask % 512)].into()
}

/// Cuts 81 bits into nine masks.
#[inline]
pub(crate) fn split(bits: u128) -> [u16; 9] {
    std::array::from_fn(|index| (bits >> (9 * index)) as u16 % 512)
}

/// Bit `i` of mask `j` becomes bit `j` of mask `i`.
#[inline]
pub(crate) fn transpose(masks: &[u16; 9]) -> [u16; 9] {
    split((0..9).fold(0, |bits, index| bits | SPREAD[usize::from(masks[index] % 512)] << index))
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
pub(crate) fn spills_over(masks: &[u16; 9], chosen: u16, union: u16) -> bool {
    let unless_chosen = |index: usize| if chosen >> index & 1 == 0 { masks[index] } else { 0 };
    (0..9).map(unless_chosen).fold(0, |rest, mask| rest | mask) & union != 0
}

/// The items whose bits are set in `mask`.
#[inline]
pub(crate) fn pick<T: Copy, Set: FromIterator<T>>(items: &[T; 9], mask: u16) -> Set {
    items.iter().enumerate().filter(|(index, _)| mask >> index & 1 == 1).map(|(_, &item)| item).collect()
}

/// Each pair of members once, the lower first.
pub(crate) fn pairs<I: IntoIterator<Item: Copy, IntoIter: Clone>>(
    items: I,
) -> impl Iterator<Item = [I::Item; 2]> {
    let mut rest = items.into_iter();
    std::iter::from_fn(move || Some((rest.next()?, rest.clone())))
        .flat_map(|(first, later)| later.map(move |second| [first, second]))
}
