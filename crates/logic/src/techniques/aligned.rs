//! Aligned pair and triple exclusion: some ways to fill a few cells would empty a cell that sees them all.

use std::sync::LazyLock;

use nonet_board::{Candidate, Candidates, Cell, CellSet, DigitSet};

use crate::conclusion::Conclusion;
use crate::description::Description;
use crate::flow::{CONTINUE, Flow};
use crate::masks::{split, spread};
use crate::pattern::Pattern;
use crate::words::all;
use crate::{Position, Role, eureka};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Aligned {
    pub(crate) base: CellSet,
    /// The cells that see all of the base, and have no more candidates than it has cells.
    pub(crate) excluders: CellSet,
}

pub(crate) fn pairs(position: &Position, visit: &mut impl FnMut(Aligned) -> Flow) -> Flow {
    let start = Aligned { base: CellSet::EMPTY, excluders: position.bivalue() };
    start.grow(position.unsolved(), 2, &mut |pair| pair.offer(position, visit))
}

pub(crate) fn triples(position: &Position, visit: &mut impl FnMut(Aligned) -> Flow) -> Flow {
    let excluders = position.bivalue() | position.cells_of_size::<3>();
    let start = Aligned { base: CellSet::EMPTY, excluders };
    start.grow(position.unsolved(), 3, &mut |triple| triple.offer(position, visit))
}

/// The cells that see at least two of `cells`.
#[inline]
pub(crate) fn seeing_two(cells: CellSet) -> CellSet {
    let (mut see_one, mut see_two) = (CellSet::EMPTY, CellSet::EMPTY);
    for cell in cells {
        see_two |= see_one & cell.peers();
        see_one |= cell.peers();
    }
    see_two
}

/// A quick test that most bases fail, from their cells' `digits` and those that excluders have.
///
/// Beside the cell that loses a candidate, each digit of the base must be one that an excluder or another cell of it
/// can take. Otherwise fewer cells would remove the same.
#[inline]
pub(crate) fn may_eliminate(digits: [DigitSet; 3], contested: DigitSet) -> bool {
    let own = |index: usize| (digits[index] - contested).bits();
    let (a, b, c) = (own(0), own(1), own(2));
    // The other two cells may share such digits, and have one in common with the cell that loses one.
    let fits = |losing: u16, lone: u16| (lone & !losing) | (lone & lone.wrapping_sub(1)) == 0;
    fits(a, b ^ c) | fits(b, a ^ c) | fits(c, a ^ b)
}

impl Aligned {
    /// Adds `missing` cells of `among` to the base, the last in reading order first. Two excluders must remain.
    fn grow(self, among: CellSet, missing: usize, visit: &mut impl FnMut(Self) -> Flow) -> Flow {
        let mut earlier = CellSet::EMPTY;
        for cell in among & seeing_two(self.excluders) {
            let grown = Self { base: self.base.with(cell), excluders: self.excluders & cell.peers() };
            if missing == 1 { visit(grown) } else { grown.grow(earlier, missing - 1, visit) }?;
            earlier.insert(cell);
        }
        CONTINUE
    }

    fn offer(self, position: &Position, visit: &mut impl FnMut(Self) -> Flow) -> Flow {
        let mut cells = self.base.iter();
        let digits = std::array::from_fn(|_| cells.next().map_or(DigitSet::EMPTY, |cell| position.at(cell)));
        let is_useful =
            may_eliminate(digits, position.digits_in(self.excluders)) && self.has_eliminations(position);
        if is_useful { visit(self) } else { CONTINUE }
    }

    /// Whether [`Self::eliminations`] has any, found from the candidates that some allowed filling uses.
    pub(crate) fn has_eliminations(&self, position: &Position) -> bool {
        let mut cells = self.base.iter();
        let (Some(one), Some(other)) = (cells.next(), cells.next()) else { return false };
        let repeats = if one.sees(other) { REPEATS } else { 0 };
        let by_digits = &EMPTYING[..512];
        let allowed = |taken: DigitSet, options: [DigitSet; 2]| {
            let emptying = |cell| by_digits[usize::from((position.at(cell) - taken).bits() % 512)];
            let all = spread(options[0].bits()) * u128::from(options[1].bits());
            all & !self.excluders.iter().fold(repeats, |barred, cell| barred | emptying(cell))
        };
        let mut used = 0;
        if let Some(third) = cells.next() {
            for digit in position.at(third) {
                let left =
                    |cell| position.at(cell) - if third.sees(cell) { digit.into() } else { DigitSet::EMPTY };
                match allowed(digit.into(), [left(one), left(other)]) {
                    0 => return true,
                    fillings => used |= fillings,
                }
            }
        } else {
            used = allowed(DigitSet::EMPTY, [position.at(one), position.at(other)]);
        }
        let rows = split(used);
        let of_one = (0..9).fold(0, |digits, index| digits | u16::from(rows[index] != 0) << index);
        let of_other = rows.iter().fold(0, |digits, row| digits | row);
        [of_one, of_other] != [position.at(one).bits(), position.at(other).bits()]
    }
}

/// Ways to fill two cells, where bit `9 * i + j` stands for the digits of index `i` and `j`.
type Fillings = u128;

/// Those with the same digit twice.
const REPEATS: Fillings = 0o400_200_100_040_020_010_004_002_001;

/// For each set of digits, the fillings that use them all.
static EMPTYING: LazyLock<Vec<Fillings>> = LazyLock::new(|| {
    let mut emptying = vec![0; 512];
    for filling in 0..81 {
        let (one, other) = (1 << (filling / 9), 1 << (filling % 9));
        for set in [one, other, one | other] {
            emptying[set] |= 1 << filling;
        }
    }
    emptying
});

/// Some cells of the base, filled.
#[derive(Clone, Copy)]
struct Filling<'a> {
    last: Candidate,
    before: Option<&'a Filling<'a>>,
}

impl Filling<'_> {
    fn iter(&self) -> impl Iterator<Item = Candidate> {
        std::iter::successors(Some(self), |filling| filling.before).map(|filling| filling.last)
    }

    fn digits(&self) -> DigitSet {
        self.iter().map(|placed| placed.digit).collect()
    }

    /// The candidates that `cell` keeps.
    fn leaves(&self, position: &Position, cell: Cell) -> DigitSet {
        let seen = self.iter().filter(|placed| placed.cell.sees(cell));
        seen.fold(position.at(cell), |digits, placed| digits.without(placed.digit))
    }
}

impl Aligned {
    /// The candidates of the base that are part of no allowed filling.
    pub(crate) fn eliminations(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        let candidates = |cell| position.at(cell).iter().map(move |digit| Candidate::new(cell, digit));
        self.base.iter().flat_map(candidates).filter(move |&last| {
            let start = Filling { last, before: None };
            self.refute(position, &start, self.base.without(last.cell), &mut |_, _| {})
        })
    }

    /// Whether each way to go on from `filling` through `rest` empties a cell. `note` is told of those that do.
    fn refute(
        &self,
        position: &Position,
        filling: &Filling<'_>,
        rest: CellSet,
        note: &mut impl FnMut(&Filling<'_>, Cell),
    ) -> bool {
        let digits = filling.digits();
        if let Some(emptied) = self.excluders.iter().find(|&cell| position.at(cell).is_subset(digits)) {
            note(filling, emptied);
            return true;
        }
        let Some(cell) = rest.first() else { return false };
        let options = filling.leaves(position, cell);
        if options.is_empty() {
            note(filling, cell);
        }
        options.iter().all(|digit| {
            let longer = Filling { last: Candidate::new(cell, digit), before: Some(filling) };
            self.refute(position, &longer, rest.without(cell), note)
        })
    }
}

impl Pattern for Aligned {
    fn conclusion(&self, position: &Position) -> Conclusion {
        Conclusion::Remove(self.eliminations(position).collect::<Candidates>())
    }

    fn extra_cells(&self) -> usize {
        self.base.len() + self.excluders.len()
    }

    fn describe(&self, position: &Position) -> Description {
        let mut why = format!("Try the ways to fill {} together.", all(self.base));
        let mut witnesses = CellSet::EMPTY;
        for eliminated in self.eliminations(position) {
            let mut cases = Vec::new();
            let start = Filling { last: eliminated, before: None };
            self.refute(position, &start, self.base.without(eliminated.cell), &mut |filling, emptied| {
                let mut others: Vec<Candidate> =
                    filling.iter().filter(|&placed| placed != eliminated).collect();
                others.reverse();
                let subject = if others.is_empty() { "that".to_owned() } else { all(&others) };
                cases.push(format!("{subject} would leave nothing for {emptied}"));
                witnesses.insert(emptied);
            });
            why += &format!(" With {eliminated}, none works: {}.", cases.join("; "));
        }
        let terms = |cells: CellSet| {
            cells
                .iter()
                .map(|cell| eureka::term(position.at(cell), cell.into()))
                .collect::<Vec<_>>()
                .join(", ")
        };
        Description::new(why)
            .notation(format!("{} against {}", terms(self.base), terms(witnesses)))
            .look_at(format_args!("{} together", all(self.base)), self.base)
            .candidates(Role::Base, position, self.base, DigitSet::ALL)
            .candidates(Role::Witness, position, witnesses, DigitSet::ALL)
    }
}
