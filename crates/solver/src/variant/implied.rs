//! Sums that follow from the given ones and the houses: the rule of 45.

use fearless_simd::{Level, dispatch};
use nonet_board::{ByCell, CellSet};
use nonet_rules::{Layout, Rules};

use super::cell_masks::Masks;
use super::equation::Equation;
use super::mask;

/// The most cells of a sum in the first search, which is of single houses.
const SHORTEST: usize = 4;

/// Every sum of up to so many cells is kept, up to `MOST` of them.
const SHORT: usize = 8;
const MOST: usize = 100;

/// Where there are fewer than `FEW`, so are sums of up to so many.
const LONG: usize = 14;
const FEW: usize = 30;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Balance {
    pub plus: CellSet,
    pub minus: CellSet,
    pub total: i32,
}

impl Balance {
    /// `None` unless every factor is 1 or -1.
    fn new(Equation { terms, total }: &Equation) -> Option<Self> {
        let with = |factor| terms.iter().filter(|term| term.1 == factor).map(|term| term.0).collect();
        terms.iter().all(|term| term.1.abs() == 1).then(|| Self {
            plus: with(1),
            minus: with(-1),
            total: *total,
        })
    }

    pub fn to_equation(self) -> Equation {
        Equation::new(
            self.plus.iter().map(|cell| (cell, 1)).chain(self.minus.iter().map(|cell| (cell, -1))),
            self.total,
        )
    }

    #[inline(always)]
    fn len(self) -> usize {
        (self.plus | self.minus).len()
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

    /// Moves the placed cells into the total, and turns it so that equal balances compare equal.
    fn simplified(self, placed: CellSet, root: &Masks) -> Self {
        let sum = |cells: CellSet| (cells & placed).iter().map(|cell| mask::sum(root[cell])).sum::<i32>();
        let total = self.total + sum(self.minus) - sum(self.plus);
        let open = Self { plus: self.plus - placed, minus: self.minus - placed, total };
        open.max(open.negated())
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
    let placed: CellSet = rules.layout().cells().iter().filter(|&cell| mask::is_single(root[cell])).collect();
    let mut given: Vec<Balance> =
        given.iter().filter_map(Balance::new).map(|balance| balance.simplified(placed, root)).collect();
    given.retain(|balance| balance.len() > 0);
    let longest = if reach == Reach::Houses { SHORTEST } else { LONG };
    let mut found = Vec::new();
    // Counting cells is one instruction with any of the wider instruction sets.
    dispatch!(level, _ => for area in areas(rules, reach) {
        let total = (area.len() * (rules.layout().size() + 1) / 2) as i32;
        let whole = Balance { plus: area, minus: CellSet::EMPTY, total }.simplified(placed, root);
        for balance in remainders(whole, &given) {
            // One with no cells says nothing, unless it is false.
            if balance != whole && balance.len() <= longest && (balance.len(), balance.total) != (0, 0) {
                found.push((balance.len(), balance.max(balance.negated())));
            }
        }
    });
    found.sort_unstable();
    found.dedup();
    let new = found.into_iter().map(|(_, balance)| balance).filter(|balance| !given.contains(balance));
    let kept = new
        .enumerate()
        .take_while(|&(index, balance)| index < if balance.len() <= SHORT { MOST } else { FEW });
    kept.map(|(_, balance)| balance).collect()
}

/// What is left of an area's sum without the sums inside it, without all that touch it, and without those that shorten it.
#[inline(always)]
fn remainders(whole: Balance, given: &[Balance]) -> [Balance; 3] {
    let (mut innies, mut outies, mut shortest) = (whole, whole, whole);
    for &balance in given.iter().filter(|balance| (balance.plus | balance.minus).intersects(whole.plus)) {
        // The usual case, of a cage inside the area, is the same for all three.
        if balance.minus.is_empty() && balance.plus.is_subset(innies.plus & outies.plus & shortest.plus) {
            for sum in [&mut innies, &mut outies, &mut shortest] {
                (sum.plus, sum.total) = (sum.plus - balance.plus, sum.total - balance.total);
            }
            continue;
        }
        if balance.minus.is_empty() && balance.plus.is_subset(innies.plus) {
            innies = innies.less(balance).unwrap_or(innies);
        }
        if balance.minus.is_empty() && balance.plus.intersects(outies.plus) {
            outies = outies.less(balance).unwrap_or(outies);
        }
        let shared = (balance.plus | balance.minus) & (shortest.plus | shortest.minus);
        if 2 * shared.len() > balance.len() {
            shortest = shortest.less(balance).or(shortest.less(balance.negated())).unwrap_or(shortest);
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
