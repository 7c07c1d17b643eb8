//! Aligned pair and triple exclusion: some ways to fill a few cells would empty a cell that sees them all.

use nonet_board::{Candidate, Candidates, Cell, CellSet, DigitSet};

use crate::pattern::{CONTINUE, Conclusion, Flow, Pattern};
use crate::sketch::Sketch;
use crate::words::all;
use crate::{Position, Role};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Aligned {
    pub(crate) base: CellSet,
    /// The cells that see all of the base, and have no more candidates than it has cells.
    pub(crate) excluders: CellSet,
}

pub(crate) fn pairs(position: &Position, visit: &mut impl FnMut(Aligned) -> Flow) -> Flow {
    let start = Aligned { base: CellSet::EMPTY, excluders: position.bivalue() };
    extend(position, start, position.unsolved(), 2, visit)
}

pub(crate) fn triples(position: &Position, visit: &mut impl FnMut(Aligned) -> Flow) -> Flow {
    let start =
        Aligned { base: CellSet::EMPTY, excluders: position.bivalue() | position.cells_of_size::<3>() };
    extend(position, start, position.unsolved(), 3, visit)
}

/// Adds `missing` cells of `among` to the base, the last in reading order first.
fn extend(
    position: &Position,
    so_far: Aligned,
    among: CellSet,
    missing: usize,
    visit: &mut impl FnMut(Aligned) -> Flow,
) -> Flow {
    if missing == 0 {
        return if so_far.victims(position).next().is_some() { visit(so_far) } else { CONTINUE };
    }
    let mut earlier = CellSet::EMPTY;
    for cell in among {
        let grown = Aligned { base: so_far.base.with(cell), excluders: so_far.excluders & cell.peers() };
        if grown.excluders.len() >= 2 {
            extend(position, grown, earlier, missing - 1, visit)?;
        }
        earlier.insert(cell);
    }
    CONTINUE
}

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
    pub(crate) fn victims(&self, position: &Position) -> impl Iterator<Item = Candidate> {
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
        Conclusion::Remove(self.victims(position).collect::<Candidates>())
    }

    fn sketch(&self, position: &Position) -> Sketch {
        let mut why = format!("Try the ways to fill {} together.", all(self.base));
        let mut witnesses = CellSet::EMPTY;
        for victim in self.victims(position) {
            let mut cases = Vec::new();
            let start = Filling { last: victim, before: None };
            self.refute(position, &start, self.base.without(victim.cell), &mut |filling, emptied| {
                let mut others: Vec<Candidate> = filling.iter().filter(|&placed| placed != victim).collect();
                others.reverse();
                let subject = if others.is_empty() { "that".to_owned() } else { all(&others) };
                cases.push(format!("{subject} would leave nothing for {emptied}"));
                witnesses.insert(emptied);
            });
            why += &format!(" With {victim}, none works: {}.", cases.join("; "));
        }
        Sketch::new(why)
            .look_at(format_args!("{} together", all(self.base)), self.base)
            .candidates(Role::Base, position, self.base, DigitSet::ALL)
            .candidates(Role::Witness, position, witnesses, DigitSet::ALL)
    }
}
