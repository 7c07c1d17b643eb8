//! Sums that follow from the given ones and the houses: the rule of 45.

use fearless_simd::{Level, dispatch};
use nonet_board::{ByCell, CellSet};
use nonet_rules::{Layout, Rules};

use super::cell_masks::Masks;
use super::equation::Equation;
use super::mask::{self, Mask};

/// The most cells of a sum in the first search, which is of single houses.
const VERY_SHORT: usize = 4;

/// Every sum of up to so many cells is kept, up to `MOST` of them.
const SHORT: usize = 8;
const MOST: usize = 100;

/// Where there are fewer than `FEW`, so are sums of up to so many.
const LONG: usize = 14;
const FEW: usize = 30;

/// They are sought among so many of the given sums, which bounds the time that takes.
const MOST_GIVEN: usize = 1000;

/// An odd number with no pattern in its bits, for a hash.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Where implied sums are sought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// In single houses, and only the shortest. That is quick, and enough for most killers.
    Houses,
    /// In runs of rows or columns too.
    Runs,
    /// In groups of regions too.
    Groups,
}

/// The digits of `plus`, less those of `minus`, make `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Balance {
    pub plus: CellSet,
    pub minus: CellSet,
    pub total: i32,
}

impl Balance {
    /// `None` unless every factor is 1 or -1.
    fn new(Equation { terms, total }: &Equation) -> Option<Self> {
        let mut balance = Self { plus: CellSet::EMPTY, minus: CellSet::EMPTY, total: *total };
        for &(cell, factor) in terms {
            match factor {
                1 => balance.plus.insert(cell),
                -1 => balance.minus.insert(cell),
                _ => return None,
            }
        }
        Some(balance)
    }

    pub fn to_equation(self) -> Equation {
        Equation::new(
            self.plus.iter().map(|cell| (cell, 1)).chain(self.minus.iter().map(|cell| (cell, -1))),
            self.total,
        )
    }

    #[inline(always)]
    pub fn cells(self) -> CellSet {
        self.plus | self.minus
    }

    #[inline(always)]
    fn len(self) -> usize {
        self.cells().len()
    }

    #[inline(always)]
    const fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }

    /// This less `other`, unless a factor would become 2.
    #[inline(always)]
    fn less(self, other: Self) -> Option<Self> {
        (!self.plus.intersects(other.minus) && !self.minus.intersects(other.plus)).then(|| Self {
            plus: (self.plus - other.plus) | (other.minus - self.minus),
            minus: (self.minus - other.minus) | (other.plus - self.plus),
            total: self.total - other.total,
        })
    }

    /// How far the total is from the least or the most that the cells can make, whichever is nearer.
    pub fn slack(self, root: &Masks) -> i32 {
        let range = |cells: CellSet| {
            let ends = cells
                .iter()
                .map(|cell| (root[cell].trailing_zeros() + 1, Mask::BITS - root[cell].leading_zeros()));
            ends.fold((0, 0), |(least, most), (low, high)| (least + low as i32, most + high as i32))
        };
        let (plus, minus) = (range(self.plus), range(self.minus));
        (self.total - plus.0 + minus.1).min(plus.1 - minus.0 - self.total)
    }

    /// Moves the placed cells into the total.
    #[inline(always)]
    fn without_placed(self, placed: CellSet, root: &Masks) -> Self {
        let sum = |cells: CellSet| (cells & placed).iter().map(|cell| mask::sum(root[cell])).sum::<i32>();
        let total = self.total + sum(self.minus) - sum(self.plus);
        Self { plus: self.plus - placed, minus: self.minus - placed, total }
    }

    /// This or its negation, whichever is the same for both.
    #[inline(always)]
    fn turned(self) -> Self {
        if self.plus < self.minus { self.negated() } else { self }
    }

    /// A number of 48 bits that is less for fewer cells, and very seldom the same for other cells.
    #[inline(always)]
    fn rank(self) -> u64 {
        let bits = self.plus.bits() ^ self.minus.bits().rotate_left(37) ^ (self.total as u128) << 96;
        let hash = ((bits >> 64) as u64).wrapping_mul(MIXER).rotate_left(32) ^ bits as u64;
        (self.len() as u64) << 40 | hash.wrapping_mul(MIXER) >> 24
    }
}

/// For groups of houses, the cells that the given sums leave over or stick out with, where those are few.
pub(super) fn short_sums(
    level: Level,
    rules: &Rules,
    given: &[Equation],
    reach: Reach,
    root: &Masks,
) -> Vec<Balance> {
    if given.is_empty() {
        return Vec::new();
    }
    let placed = rules.layout().cells() - dispatch!(level, simd => root.load(simd).cells_with_several());
    let mut balances = Vec::with_capacity(given.len().min(MOST_GIVEN));
    let open = given
        .iter()
        .take(MOST_GIVEN)
        .filter_map(Balance::new)
        .map(|balance| balance.without_placed(placed, root));
    balances.extend(open.filter(|balance| !balance.cells().is_empty()).map(Balance::turned));
    let given = balances;
    let longest = match reach {
        Reach::Houses => VERY_SHORT,
        Reach::Runs => SHORT,
        Reach::Groups => LONG,
    };
    let covered = given.iter().fold(placed, |all, balance| all | balance.cells());
    let (mut found, mut order) = (Vec::with_capacity(128), Vec::with_capacity(128));
    // Counting cells is one instruction with any of the wider instruction sets.
    dispatch!(level, _ => for area in areas(rules, reach) {
        if (area - covered).len() > longest {
            continue;
        }
        let total = (area.len() * (rules.layout().size() + 1) / 2) as i32;
        let whole = Balance { plus: area, minus: CellSet::EMPTY, total }.without_placed(placed, root);
        for balance in remainders(whole, &given) {
            // One with no cells says nothing, unless it is false.
            if balance.len() <= longest && balance != whole && (balance.len(), balance.total) != (0, 0) {
                order.push(balance.turned().rank() << 16 | found.len() as u64);
                found.push(balance.turned());
            }
        }
    });
    order.sort_unstable();
    order.dedup_by_key(|key| *key >> 16);
    let new = order
        .into_iter()
        .map(|key| found[usize::from(key as u16)])
        .filter(|balance| !given.contains(balance));
    let kept = new
        .enumerate()
        .take_while(|&(index, balance)| index < if balance.len() <= SHORT { MOST } else { FEW });
    kept.map(|(_, balance)| balance).collect()
}

/// What is left of an area's sum without the sums inside it, without all that touch it, and without those that shorten it.
#[inline(always)]
fn remainders(whole: Balance, given: &[Balance]) -> [Balance; 3] {
    let [mut innies, mut outies, mut shortest] = [whole; 3];
    for given in given.chunks(64) {
        // Sorting them into bits first spares a branch for each that can't be foreseen.
        let (mut inside, mut touching) = (0, 0);
        for (index, balance) in given.iter().enumerate() {
            inside |= u64::from(((balance.plus - whole.plus) | balance.minus).is_empty()) << index;
            touching |= u64::from(balance.cells().intersects(whole.plus)) << index;
        }
        let (mut cells, mut total) = (innies.plus & outies.plus & shortest.plus, 0);
        let before = cells;
        for index in mask::bits(inside) {
            if given[index].plus.is_subset(cells) {
                (cells, total, touching) =
                    (cells - given[index].plus, total + given[index].total, touching ^ 1 << index);
            }
        }
        for sum in [&mut innies, &mut outies, &mut shortest] {
            (sum.plus, sum.total) = (sum.plus - (before - cells), sum.total - total);
        }
        for balance in mask::bits(touching).map(|index| given[index]) {
            if balance.minus.is_empty() && balance.plus.intersects(outies.plus) {
                outies = outies.less(balance).unwrap_or(outies);
            }
            if 2 * (balance.cells() & shortest.cells()).len() > balance.len() {
                shortest = shortest.less(balance).or(shortest.less(balance.negated())).unwrap_or(shortest);
            }
        }
    }
    [innies, outies, shortest]
}

/// Sets of houses that don't overlap: each house, runs of rows or columns, and up to four regions that touch.
fn areas(rules: &Rules, reach: Reach) -> Vec<CellSet> {
    let layout = rules.layout();
    let mut areas = rules.houses().to_vec();
    if reach == Reach::Houses {
        return areas;
    }
    for lines in [layout.rows().collect::<Vec<_>>(), layout.columns().collect()] {
        for (first, &line) in lines.iter().enumerate() {
            areas.extend(lines[first + 1..].iter().scan(line, |run, &next| {
                *run |= next;
                Some(*run)
            }));
        }
    }
    if reach == Reach::Runs {
        return areas;
    }
    let mut groups = layout.regions().to_vec();
    for _ in 1..4 {
        let grow = |&group: &CellSet| {
            let around = group.neighbours();
            layout
                .regions()
                .iter()
                .filter(move |region| region.intersects(around))
                .map(move |&region| group | region)
        };
        groups = groups.iter().flat_map(grow).collect();
        groups.sort_unstable();
        groups.dedup();
        areas.extend(&groups);
    }
    areas
}

/// All the sums above their average added up, and likewise those below. Each may be loose while together they use up
/// the high or the low digits.
pub(super) fn combined_sums(layout: &Layout, given: &[Equation]) -> Vec<Equation> {
    let size = layout.size() as i32;
    let combined = |side: i32| {
        let leans = |equation: &&Equation| {
            (2 * equation.total - equation.terms.len() as i32 * (size + 1)).signum() == side
        };
        let parts: Vec<&Equation> = given
            .iter()
            .take(MOST_GIVEN)
            .filter(|equation| equation.terms.iter().all(|term| term.1 == 1))
            .filter(leans)
            .collect();
        let (mut factors, mut total) = (ByCell::splat(0), parts.iter().map(|part| part.total).sum::<i32>());
        parts.iter().flat_map(|part| &part.terms).for_each(|&(cell, _)| factors[cell] += 1);
        // Taking a region's own sum away leaves fewer terms where most of it is covered.
        for region in layout.regions() {
            let below = |factor| region.iter().filter(|&cell| factors[cell] < factor).count();
            let lower_half =
                region.iter().map(|cell| factors[cell]).filter(|&it| below(it) <= region.len() / 2);
            let median = lower_half.max().unwrap_or(0);
            region.iter().for_each(|cell| factors[cell] -= median);
            total -= median * size * (size + 1) / 2;
        }
        (parts.len() > 1).then(|| Equation::new(factors.iter().map(|(cell, &factor)| (cell, factor)), total))
    };
    [1, -1].into_iter().filter_map(combined).collect()
}
