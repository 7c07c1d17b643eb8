//! The weak links of a graph: what each candidate rules out. Propagation takes them as lists, and reachability as sets.

use nonet_board::{ByCell, ByDigit, ByHouse};

use super::bits::Bits;
use super::graph::{Graph, Id};

/// Where a candidate's conflicts are listed: first those of its cell, then those of its digit.
#[derive(Clone, Copy, Debug)]
struct Bounds {
    start: u16,
    same_digit: u16,
    end: u16,
}

#[derive(Clone, Debug, Default)]
pub(super) struct WeakLinkLists {
    weak_links: Vec<Id>,
    bounds: Vec<Bounds>,
}

impl WeakLinkLists {
    pub(super) fn clear(&mut self) {
        self.bounds.clear();
    }

    /// Makes these the lists of `graph`, unless they have been made since the last [`Self::clear`].
    pub(super) fn fill(&mut self, graph: &Graph) {
        /// A candidate has 8 conflicts in its cell and 20 outside, and one more place is written to.
        const MOST: usize = 28;
        if !self.bounds.is_empty() {
            return;
        }
        self.weak_links.resize(self.weak_links.len().max(MOST * graph.len() + 1), 0);
        let mut end = 0;
        for id in graph.ids() {
            let [cell, block, row, column] = graph.units(id);
            let start = end;
            self.append(&mut end, graph.members(cell), |member| member != id);
            let same_digit = end;
            self.append(&mut end, graph.members(block), |member| member != id);
            self.append(&mut end, graph.members(row), |member| graph.units(member)[1] != block);
            self.append(&mut end, graph.members(column), |member| graph.units(member)[1] != block);
            self.bounds.push(Bounds { start, same_digit, end });
        }
    }

    #[inline]
    fn append(&mut self, end: &mut u16, members: &[Id], is_new: impl Fn(Id) -> bool) {
        for &member in members {
            self.weak_links[usize::from(*end)] = member;
            *end += u16::from(is_new(member));
        }
    }

    /// The conflicts of `id` in the order of its units.
    #[inline]
    pub(super) fn of(&self, id: Id, one_digit: bool) -> &[Id] {
        let Bounds { start, same_digit, end } = self.bounds[usize::from(id)];
        &self.weak_links[usize::from(if one_digit { same_digit } else { start })..usize::from(end)]
    }
}

#[derive(Debug)]
pub(super) struct WeakLinkSets<'a, const WORDS: usize> {
    pub(super) graph: &'a Graph,
    in_cell: ByCell<Bits<WORDS>>,
    in_house: ByHouse<Bits<WORDS>>,
    of_digit: ByDigit<Bits<WORDS>>,
}

impl<'a, const WORDS: usize> WeakLinkSets<'a, WORDS> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let (mut in_cell, mut of_digit) = (ByCell::splat(Bits::EMPTY), ByDigit::splat(Bits::EMPTY));
        for id in graph.ids() {
            let candidate = graph.candidate(id);
            in_cell[candidate.cell].insert(id);
            of_digit[candidate.digit].insert(id);
        }
        let in_house = ByHouse::from_fn(|house| {
            house.members().iter().fold(Bits::EMPTY, |all, &cell| all | in_cell[cell])
        });
        Self { graph, in_cell, in_house, of_digit }
    }

    /// The candidates of each of the units of `id`.
    #[inline]
    pub(super) fn by_unit(&self, id: Id) -> [Bits<WORDS>; 4] {
        let candidate = self.graph.candidate(id);
        let [block, row, column] = candidate.cell.houses();
        let in_house = |house| self.in_house[house] & self.of_digit[candidate.digit];
        [self.in_cell[candidate.cell], in_house(block), in_house(row), in_house(column)]
    }

    /// The candidates of the digit of `id`.
    #[inline]
    pub(super) fn same_digit(&self, id: Id) -> Bits<WORDS> {
        self.of_digit[self.graph.candidate(id).digit]
    }

    /// The conflicts of `id`.
    #[inline]
    pub(super) fn of(&self, id: Id, one_digit: bool) -> Bits<WORDS> {
        let [in_cell, block, row, column] = self.by_unit(id);
        let same_digit = block | row | column;
        match one_digit {
            true => same_digit & !in_cell,
            false => same_digit ^ in_cell,
        }
    }
}
