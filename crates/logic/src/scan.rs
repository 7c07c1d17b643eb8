//! The orders in which finders go through the board.

use nonet_board::House;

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
    let fits = |&index: &usize| (2..=most).contains(&(masks[index].count_ones() as usize));
    let among = (0..9).filter(fits).fold(0, |among, index| among | 1 << index);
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
            if union.count_ones() as usize <= self.most {
                self.extend(among & ((1 << index) - 1), size - 1, chosen | 1 << index, union, visit)?;
            }
            highest &= highest - 1;
        }
        CONTINUE
    }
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
