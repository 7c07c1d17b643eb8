//! From the relations of the rules to propagators.

use fearless_simd::Level;
use nonet_board::{Cell, CellSet};
use nonet_rules::{Relation, Rules};

use super::houses::Houses;
use super::network::{Entry, Network};
use super::peer_lanes::PeerLanes;
use super::propagators::Propagator;
use super::propagators::cases::Cases;
use super::propagators::combinations::{self, Combinations, Way};
use super::propagators::counts::{Contains, SameDigits};
use super::propagators::pairs::Pairs;
use super::propagators::skyscraper::Skyscraper;
use super::propagators::sum::Sum;
use crate::variant::cell_masks::Masks;
use crate::variant::equation::Equation;
use crate::variant::implied::{self, Reach};
use crate::variant::mask::Mask;
use crate::variant::peers::Peers;
use crate::variant::{leftovers, pair_table};

/// A combined sum is kept if it is nearer than this to its least or its most.
const TIGHT: i32 = 20;

/// What holds for single cells goes into `root`.
pub(super) fn network(level: Level, rules: &Rules, sums: &[Equation], root: &mut Masks) -> Network {
    let (peers, mut pairs) = (Peers::new(rules), Pairs::new());
    let size = rules.layout().size();
    let mut entries: Vec<Entry> = sums.iter().map(|equation| sum(rules, equation, &peers)).collect();
    for relation in rules.relations().flat_map(|(_, relations)| relations) {
        match relation {
            // Too many cells could take the search very long to refute.
            Relation::Distinct(cells) if cells.len() > size => {
                entries.push(ways(rules, *cells, Vec::new(), []))
            }
            Relation::OneOf(cell, digits) => root[*cell] &= digits.bits(),
            Relation::Pair { cells: [a, b], allowed } if a == b => {
                root[*a] &=
                    allowed.iter().map(|(digit, others)| (*others & digit.into()).bits()).sum::<Mask>();
            }
            Relation::Pair { cells, allowed } => {
                pairs.add(*cells, pair_table::allowed(*cells, allowed, &peers))
            }
            Relation::Combination { cells, sets } => {
                entries.push(digit_sets(rules, *cells, sets.iter().map(|set| set.bits())))
            }
            Relation::Cases { groups, cases } => {
                entries.push(entry(
                    groups[0] | groups[1] | groups[2],
                    Propagator::Cases(Cases::new(*groups, cases)),
                ));
            }
            Relation::Contains { cells, digits } => {
                entries.push(entry(*cells, Propagator::Contains(Contains::new(*cells, digits))))
            }
            Relation::SameDigits(groups) => entries.push(same_digits(*groups)),
            Relation::Sandwich(line, sum) => entries.push(ways(
                rules,
                set_of(line),
                line.clone(),
                combinations::sandwich(size, (*sum).into()),
            )),
            Relation::XSum(line, sum) => entries.push(ways(
                rules,
                set_of(line),
                line.clone(),
                combinations::x_sum(size, (*sum).into()),
            )),
            Relation::Skyscraper(line, count) => {
                entries.push(entry(set_of(line), Propagator::Skyscraper(Skyscraper::new(line, *count))));
            }
            // Distinct cells are among the peers, and sums among the equations.
            _ => {}
        }
    }
    Network::new(PeerLanes::new(level, peers), Houses::new(rules), pairs, entries)
}

/// Adds what follows from the regions, the given sums and what `root` has placed, in place of what was added before.
/// Tells whether there is any.
pub(super) fn imply(
    level: Level,
    rules: &Rules,
    given: &[Equation],
    reach: Reach,
    network: &mut Network,
    root: &Masks,
) -> bool {
    network.entries.retain(|entry| !entry.optional);
    let before = network.entries.len();
    let same = leftovers::groups(rules.layout()).into_iter().map(same_digits);
    network.entries.extend(same.map(|entry| Entry { optional: true, ..entry }));
    let short = implied::short_sums(level, rules, given, reach, root);
    let to_entry = |equation: &Equation| sum(rules, equation, &network.peers.sets);
    network
        .entries
        .extend(short.iter().map(|balance| Entry { optional: true, ..to_entry(&balance.to_equation()) }));
    if reach == Reach::Groups {
        let combined = implied::combined_sums(rules.layout(), given);
        network.entries.extend(combined.iter().map(to_entry).filter(|entry| is_tight(entry, root)));
    }
    network.rewire();
    network.entries.len() > before
}

fn is_tight(entry: &Entry, root: &Masks) -> bool {
    let Propagator::Sum(sum) = &entry.propagator else { return false };
    let slack = sum.slack(root);
    slack.up.min(slack.down) < TIGHT
}

fn sum(rules: &Rules, equation: &Equation, peers: &Peers) -> Entry {
    match equation.combinations(peers) {
        Some(sets) => digit_sets(rules, equation.cells(), sets.iter().copied()),
        // With no cell it would never run, so one that is false takes any cell and no way to fill it.
        None if equation.terms.is_empty() && equation.total != 0 => {
            ways(rules, Cell::ALL[0].into(), Vec::new(), [])
        }
        None => entry(equation.cells(), Propagator::Sum(Sum::new(equation, peers))),
    }
}

fn same_digits(groups: [CellSet; 2]) -> Entry {
    entry(groups[0] | groups[1], Propagator::SameDigits(SameDigits::new(groups)))
}

fn digit_sets(rules: &Rules, cells: CellSet, sets: impl Iterator<Item = Mask>) -> Entry {
    let fitting = sets.filter(|set| set & !rules.layout().digits().bits() == 0);
    ways(rules, cells, cells.iter().take(9).collect(), fitting.map(|set| [set; 9]))
}

fn ways(rules: &Rules, cells: CellSet, in_order: Vec<Cell>, ways: impl IntoIterator<Item = Way>) -> Entry {
    entry(cells, Propagator::Combinations(Combinations::new(rules, in_order, ways)))
}

const fn entry(cells: CellSet, propagator: Propagator) -> Entry {
    Entry { cells, propagator, optional: false }
}

fn set_of(cells: &[Cell]) -> CellSet {
    cells.iter().copied().collect()
}
