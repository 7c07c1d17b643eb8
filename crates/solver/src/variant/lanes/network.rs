//! A puzzle's propagators, and one sweep of them all.

use std::borrow::Cow;

use fearless_simd::{Level, prelude::*};
use nonet_board::{ByCell, Cell, CellSet};
use nonet_rules::{Relation, Rules};

use super::cage::{Cage, Overlap};
use super::houses;
use super::intersections::Intersections;
use super::pair::Pair;
use super::positions::{Board, Survivors, Vector};
use super::sum;
use crate::variant::cell_lists::{padded, unrolled};
use crate::variant::cell_masks::Masks;
use crate::variant::equation::{self, Equation};
use crate::variant::grouped_sum::GroupedSum;
use crate::variant::implied::{self, Balance, Reach};
use crate::variant::mask::{self, Mask};
use crate::variant::pair_table;
use crate::variant::peers::Peers;

/// A sweep runs every propagator, so with more than this it is better to run only those whose cells have changed.
const MOST_RELATIONS: usize = 1000;

/// An implied sum with more slack strikes too little to pay for its runs: at first, and in a hard puzzle.
const FIRST_SLACK: i32 = 12;
const MOST_SLACK: i32 = 18;

/// So many implied sums that are no cages are kept.
const MOST_IMPLIED: usize = 12;

#[derive(Clone, Debug)]
enum Propagator {
    House,
    Cage(Cage),
    Sum(GroupedSum),
    Pair(Pair),
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub cells: CellSet,
    /// Its first nine cells, which are all of them except in a sum.
    in_order: [Cell; 9],
    count: u8,
    propagator: Propagator,
    /// How many positions it has ruled out, since the branching last took them in.
    pub failures: u32,
}

impl Entry {
    fn new(cells: CellSet, propagator: Propagator) -> Self {
        Self { cells, in_order: padded(cells), count: cells.len().min(9) as u8, propagator, failures: 0 }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Network<'a> {
    rules: &'a Rules,
    peers: Peers,
    /// A bit for each house that a cell is in.
    houses_of: ByCell<u64>,
    /// Those that the rules give, and then the implied ones.
    pub entries: Vec<Entry>,
    given: usize,
    overlaps: Vec<Overlap>,
    /// The peers of a cell that share no house, cage or pair with it.
    other_peers: Vec<(Cell, Vec<Cell>)>,
    intersections: Intersections,
    /// Room for the work of a sum.
    notes: Vec<sum::Note>,
}

impl<'a> Network<'a> {
    /// The rules' equations, unless a relation has no propagator here, or there would be too many.
    pub fn sums_if_it_takes(rules: &Rules) -> Option<Vec<Equation>> {
        let has_propagator = |relation: &Relation| match relation {
            Relation::Distinct(cells) | Relation::Combination { cells, .. } => {
                cells.len() <= rules.layout().size()
            }
            Relation::OneOf(..) | Relation::Sum { .. } | Relation::EqualSums(_) => true,
            Relation::Pair { cells: [a, b], .. } => a != b,
            _ => false,
        };
        let relations = || rules.relations().flat_map(|(_, relations)| relations);
        let sums = relations().all(has_propagator).then(|| equation::of_rules(rules))?;
        (relations().count().max(sums.len()) <= MOST_RELATIONS && sums.iter().all(sum::fits)).then_some(sums)
    }

    /// What holds for single cells goes into `root`.
    pub fn new(rules: &'a Rules, sums: &[Equation], root: &mut Masks) -> Self {
        let mut network = Self {
            rules,
            peers: Peers::new(rules),
            houses_of: ByCell::splat(0),
            entries: Vec::with_capacity(128),
            given: 0,
            overlaps: Vec::with_capacity(128),
            other_peers: Vec::new(),
            intersections: Intersections::new(rules),
            notes: Vec::new(),
        };
        for (index, house) in houses::first_64(rules).iter().enumerate() {
            house.iter().for_each(|cell| network.houses_of[cell] |= 1 << index);
        }
        for equation in sums {
            match equation.combinations(&network.peers) {
                Some(sets) => network.add_cage(equation.cells(), Cow::Borrowed(sets)),
                None => network.add_sum(equation),
            }
        }
        for relation in rules.relations().flat_map(|(_, relations)| relations) {
            match relation {
                Relation::OneOf(cell, digits) => root[*cell] &= digits.bits(),
                Relation::Combination { cells, sets } => {
                    network.add_cage(*cells, sets.iter().map(|set| set.bits()).collect())
                }
                Relation::Pair { cells, allowed } => {
                    let pair = Pair::new(*cells, pair_table::allowed(*cells, allowed, &network.peers));
                    network.entries.push(Entry::new((*cells).into(), Propagator::Pair(pair)));
                }
                _ => {}
            }
        }
        network.entries.extend(rules.houses().iter().map(|&house| Entry::new(house, Propagator::House)));
        network.given = network.entries.len();
        network.other_peers = network.find_other_peers();
        network
    }

    /// Adds the tightest of the sums that follow from the `given` ones, in place of those that were added before.
    pub fn imply(&mut self, level: Level, given: &[Equation], reach: Reach, root: &Masks) {
        self.entries.truncate(self.given);
        // Cages seldom lean far enough one way for their combined sums to pay.
        if reach == Reach::Groups
            && self.entries.iter().any(|entry| matches!(entry.propagator, Propagator::Sum(_)))
        {
            let combined = implied::combined_sums(self.rules.layout(), given);
            combined
                .iter()
                .filter(|equation| sum::fits(equation))
                .for_each(|equation| self.add_sum(equation));
        }
        let most_slack = if reach == Reach::Groups { MOST_SLACK } else { FIRST_SLACK };
        let balances = implied::short_sums(level, self.rules, given, reach, root);
        let mut tight: Vec<(i32, &Balance)> = balances
            .iter()
            .map(|balance| (balance.slack(root), balance))
            .filter(|&(slack, _)| slack <= most_slack)
            .collect();
        tight.sort_by_cached_key(|&(slack, _)| slack);
        let mut sums = 0;
        for (_, balance) in tight {
            if balance.minus.is_empty() && !balance.plus.is_empty() && self.peers.all_differ(balance.plus) {
                let sets = mask::combinations(balance.plus.len(), balance.total);
                self.add_cage(balance.plus, Cow::Borrowed(sets));
            } else if sums < MOST_IMPLIED {
                self.add_sum(&balance.to_equation());
                sums += 1;
            }
        }
    }

    pub fn add_pointing(&mut self) {
        self.intersections.add_pointing(self.rules, &self.peers);
    }

    fn add_cage(&mut self, cells: CellSet, sets: Cow<'static, [Mask]>) {
        let cage = Cage::new(cells, sets, self.rules.houses(), &self.houses_of, &mut self.overlaps);
        self.entries.push(Entry::new(cells, Propagator::Cage(cage)));
    }

    fn add_sum(&mut self, equation: &Equation) {
        let sum = GroupedSum::new(equation, &self.peers);
        self.notes.resize(self.notes.len().max(sum.terms.len()), sum::Note::default());
        self.entries.push(Entry::new(equation.cells(), Propagator::Sum(sum)));
    }

    /// Houses and cages keep their cells apart, and so does the table of a pair of peers.
    fn find_other_peers(&self) -> Vec<(Cell, Vec<Cell>)> {
        let mut others = ByCell::from_fn(|cell| self.peers.of(cell));
        for entry in self.entries.iter().filter(|entry| !matches!(entry.propagator, Propagator::Sum(_))) {
            entry.in_order.iter().for_each(|&cell| others[cell] -= entry.cells);
        }
        let others = others.iter().filter(|(_, peers)| !peers.is_empty());
        others.map(|(cell, peers)| (cell, peers.iter().collect())).collect()
    }

    /// The steps of work that a sweep counts for.
    pub fn work(&self) -> u64 {
        (self.entries.len() + (self.other_peers.len() + self.intersections.len()) / 4) as u64
    }

    /// Runs every propagator once. A position that was full before and survives with no empty cell is a solution.
    /// Gives the first digits that had no place in a house.
    #[inline(always)]
    pub fn sweep<S: Simd>(&mut self, board: &mut Board<'_, S>, survivors: &mut Survivors) -> Vector<S> {
        let digits = self.rules.layout().digits().bits();
        for (cell, peers) in &self.other_peers {
            houses::differ(board, *cell, peers);
        }
        let mut missing = board.splat(0);
        for entry in &mut self.entries {
            let cells = &entry.in_order[..usize::from(entry.count)];
            let possible = match &entry.propagator {
                Propagator::House => {
                    unrolled!(cells, |cells| houses::singles(board, cells, digits, &mut missing), 9)
                }
                Propagator::Cage(cage) => {
                    unrolled!(cells, |cells| cage.propagate(board, cells, &self.overlaps, digits))
                }
                Propagator::Pair(pair) => pair.propagate(board),
                Propagator::Sum(terms) => sum::propagate(board, terms, &mut self.notes),
            };
            entry.failures += survivors.keep::<S>(possible);
        }
        self.intersections.propagate(board);
        missing
    }
}
