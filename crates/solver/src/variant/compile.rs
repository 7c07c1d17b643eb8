//! From the relations of the rules to propagators.

use fearless_simd::Level;
use nonet_board::{Cell, CellSet, DigitSet};
use nonet_rules::{Relation, Rules};

use super::cell_masks::Masks;
use super::equation::Equation;
use super::houses::Houses;
use super::implied::{self, Reach};
use super::mask::{self, Mask};
use super::network::{Entry, Network};
use super::peers::Peers;
use super::propagators::Propagator;
use super::propagators::cases::Cases;
use super::propagators::combinations::{self, Combinations, Way};
use super::propagators::counts::{Contains, SameDigits};
use super::propagators::pairs::Pairs;
use super::propagators::skyscraper::Skyscraper;
use super::propagators::sum::Sum;

/// A combined sum is kept if it is nearer than this to its least or its most.
const TIGHT: i32 = 20;

/// Implied sums are sought among so many of the given ones, which bounds the time that takes.
const MOST_GIVEN: usize = 1000;

/// What holds for single cells goes into `root`.
pub(super) fn network(level: Level, rules: &Rules, sums: &[Equation], root: &mut Masks) -> Network {
    let (peers, mut pairs) = (Peers::new(level, rules), Pairs::new());
    let size = rules.layout().size();
    let mut entries: Vec<Entry> = sums.iter().map(|equation| sum(equation, size, &peers)).collect();
    for relation in rules.relations().flat_map(|(_, relations)| relations) {
        match relation {
            // Too many cells could take the search very long to refute.
            Relation::Distinct(cells) if cells.len() > size => entries.push(ways(*cells, Vec::new(), [])),
            Relation::OneOf(cell, digits) => root[*cell] &= digits.bits(),
            Relation::Pair { cells: [a, b], allowed } if a == b => {
                root[*a] &=
                    allowed.iter().map(|(digit, others)| (*others & digit.into()).bits()).sum::<Mask>();
            }
            Relation::Pair { cells, allowed } => {
                pairs.add(*cells, allowed.values().map(DigitSet::bits), &peers)
            }
            Relation::Combination { cells, sets } => {
                entries.push(digit_sets(*cells, sets.iter().map(|set| set.bits()), size))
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
            Relation::SameDigits([a, b]) => {
                entries.push(entry(*a | *b, Propagator::SameDigits(SameDigits::new([*a, *b]))))
            }
            Relation::Sandwich(line, sum) => {
                entries.push(ways(set_of(line), line.clone(), combinations::sandwich(size, (*sum).into())))
            }
            Relation::XSum(line, sum) => {
                entries.push(ways(set_of(line), line.clone(), combinations::x_sum(size, (*sum).into())))
            }
            Relation::Skyscraper(line, count) => {
                entries.push(entry(set_of(line), Propagator::Skyscraper(Skyscraper::new(line, *count))));
            }
            // Distinct cells are among the peers, and sums among the equations.
            _ => {}
        }
    }
    for entry in &mut entries {
        if let Propagator::Combinations(combinations) = &mut entry.propagator {
            combinations.use_houses(rules);
        }
    }
    Network::new(peers, Houses::new(rules), pairs, entries)
}

/// Adds the sums that follow from the given ones and what `root` has placed, in place of those added before. Tells
/// whether there are any.
pub(super) fn imply_sums(
    level: Level,
    rules: &Rules,
    given: &[Equation],
    reach: Reach,
    network: &mut Network,
    root: &Masks,
) -> bool {
    network.entries.retain(|entry| !entry.optional);
    let (size, before) = (rules.layout().size(), network.entries.len());
    let given = &given[..given.len().min(MOST_GIVEN)];
    let short = implied::short_sums(level, rules, given, reach, root);
    let to_entry = |equation: &Equation| sum(equation, size, &network.peers);
    network.entries.extend(short.iter().map(|equation| Entry { optional: true, ..to_entry(equation) }));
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

fn sum(Equation { terms, total }: &Equation, size: usize, peers: &Peers) -> Entry {
    let cells: CellSet = terms.iter().map(|&(cell, _)| cell).collect();
    match terms[..] {
        // With no cell it would never run, so one that is false takes any cell and no way to fill it.
        [] if *total != 0 => ways(Cell::ALL[0].into(), Vec::new(), []),
        [(_, factor @ (1 | -1)), ..]
            if peers.all_differ(cells) && terms.iter().all(|term| term.1 == factor) =>
        {
            digit_sets(cells, mask::combinations(cells.len(), total * factor).iter().copied(), size)
        }
        _ => entry(cells, Propagator::Sum(Sum::new(terms, *total, peers))),
    }
}

fn digit_sets(cells: CellSet, sets: impl Iterator<Item = Mask>, size: usize) -> Entry {
    let fitting = sets.filter(|set| set & !mask::up_to(size as i32) == 0);
    ways(cells, cells.iter().take(9).collect(), fitting.map(|set| [set; 9]))
}

fn ways(cells: CellSet, in_order: Vec<Cell>, ways: impl IntoIterator<Item = Way>) -> Entry {
    entry(cells, Propagator::Combinations(Combinations::new(in_order, ways)))
}

const fn entry(cells: CellSet, propagator: Propagator) -> Entry {
    Entry { cells, propagator, optional: false, idle_runs: 0, skips: 0 }
}

fn set_of(cells: &[Cell]) -> CellSet {
    cells.iter().copied().collect()
}
