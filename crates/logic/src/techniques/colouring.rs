//! Colouring: places of a digit that either-or links join fall into two colours, of which exactly one is true.

use nonet_board::{Candidate, Cell, CellSet, Digit};

use super::chain::conjugate_pairs;
use crate::pattern::{CONTINUE, Conclusion, Flow, Pattern};
use crate::scan::pairs;
use crate::sketch::Sketch;
use crate::words::{all, letter};
use crate::{Position, Role, Strength};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Colouring {
    digit: Digit,
    /// A and B are one cluster's colours. C and D are another's, or empty.
    colours: [CellSet; 4],
    rule: Rule,
    victims: CellSet,
}

#[derive(Clone, Copy, Debug)]
enum Rule {
    /// The victims see both A and B.
    Trap,
    /// Two cells of A see each other.
    Wrap,
    /// A sees C, so B or D is true, and the victims see both.
    Bridge,
    /// A sees both C and D.
    Pincer,
}

pub(crate) fn simple(position: &Position, visit: &mut impl FnMut(Colouring) -> Flow) -> Flow {
    for digit in Digit::ALL {
        for cluster in clusters(position, digit).into_iter().filter(|[a, b]| a.len() + b.len() > 2) {
            let mut offer = |[a, b]: [CellSet; 2], rule, victims: CellSet| match victims.is_empty() {
                true => CONTINUE,
                false => {
                    visit(Colouring { digit, colours: [a, b, CellSet::EMPTY, CellSet::EMPTY], rule, victims })
                }
            };
            for [a, b] in both_ways(cluster).into_iter().filter(|&[a, _]| seen_by(a).intersects(a)) {
                offer([a, b], Rule::Wrap, a)?;
            }
            let [a, b] = cluster;
            offer(cluster, Rule::Trap, (position.cells_with(digit) & seen_by(a) & seen_by(b)) - a - b)?;
        }
    }
    CONTINUE
}

pub(crate) fn multi(position: &Position, visit: &mut impl FnMut(Colouring) -> Flow) -> Flow {
    for digit in Digit::ALL {
        for [&first, &second] in pairs(&clusters(position, digit)) {
            for [own, [c, d]] in both_ways([first, second]) {
                for [a, b] in both_ways(own) {
                    if seen_by(a).intersects(c) && seen_by(a).intersects(d) {
                        visit(Colouring { digit, colours: [a, b, c, d], rule: Rule::Pincer, victims: a })?;
                    }
                }
            }
            for [a, b] in both_ways(first) {
                for [c, d] in both_ways(second).into_iter().filter(|&[c, _]| seen_by(a).intersects(c)) {
                    let victims = (position.cells_with(digit) & seen_by(b) & seen_by(d)) - b - d;
                    if !victims.is_empty() {
                        visit(Colouring { digit, colours: [a, b, c, d], rule: Rule::Bridge, victims })?;
                    }
                }
            }
        }
    }
    CONTINUE
}

fn both_ways<T: Copy>([one, other]: [T; 2]) -> [[T; 2]; 2] {
    [[one, other], [other, one]]
}

/// The cells that see any of `cells`.
fn seen_by(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | cell.peers())
}

fn clusters(position: &Position, digit: Digit) -> Vec<[CellSet; 2]> {
    let links: Vec<CellSet> = conjugate_pairs(position, digit).map(|(_, pair)| pair).collect();
    let partners = |colour: CellSet| {
        let touching = links.iter().filter(|pair| pair.intersects(colour));
        touching.fold(CellSet::EMPTY, |cells, &pair| cells | (pair - colour))
    };
    let mut uncoloured = links.iter().fold(CellSet::EMPTY, |cells, &pair| cells | pair);
    let mut clusters = Vec::new();
    while let Some(start) = uncoloured.first() {
        let mut colour = CellSet::of(start);
        while let grown = colour | partners(partners(colour))
            && grown != colour
        {
            colour = grown;
        }
        uncoloured -= colour | partners(colour);
        clusters.push([colour, partners(colour)]);
    }
    clusters
}

/// A cell of `from` and a cell of `to` that see each other.
fn contact(from: CellSet, to: CellSet) -> Option<[Cell; 2]> {
    from.iter().find_map(|cell| Some([cell, (cell.peers() & to).first()?]))
}

impl Pattern for Colouring {
    fn conclusion(&self, _: &Position) -> Conclusion {
        Conclusion::remove(self.victims, self.digit)
    }

    fn sketch(&self, position: &Position) -> Sketch {
        let Self { digit, colours: colours @ [a, b, c, d], rule, .. } = *self;
        let contacts: Vec<[Cell; 2]> = match rule {
            Rule::Trap => Vec::new(),
            Rule::Wrap => contact(a, a).into_iter().collect(),
            Rule::Bridge => contact(a, c).into_iter().collect(),
            Rule::Pincer => contact(a, c).into_iter().chain(contact(a, d)).collect(),
        };
        let sights = all(contacts.iter().map(|[one, other]| format!("{one} sees {other}")));
        let (variant, moral) = match rule {
            Rule::Trap => ("trap", format!("A cell that sees both colours cannot be {digit}.")),
            Rule::Wrap => ("wrap", format!("But {sights}, so it cannot be A.")),
            Rule::Bridge => (
                "type 1",
                format!(
                    "Since {sights}, A and C are not both true. So B or D is, and a cell that sees both of those colours cannot be {digit}."
                ),
            ),
            Rule::Pincer => {
                ("type 2", format!("Since {sights}, A would rule out both C and D, so it is false."))
            }
        };
        let either = |first: usize| {
            let [one, other] =
                [first, first + 1].map(|index| format!("colour {} ({})", letter(index), all(colours[index])));
            format!("{digit} is either in all of {one} or in all of {other}.")
        };
        let second = if c.is_empty() { String::new() } else { format!(" Likewise, {}", either(2)) };
        let why = format!(
            "Where a house has just two places for {digit}, give them opposite colours. Then {}{second} {moral}",
            either(0)
        );

        let mut sketch = Sketch::new(why)
            .variant(variant)
            .look_at(format_args!("the houses with just two places for {digit}"), a | b | c | d);
        for (group, colour) in (0..).zip(colours) {
            sketch = sketch.candidates(Role::Group(group), position, colour, digit);
        }
        let mut links: Vec<CellSet> = conjugate_pairs(position, digit).map(|(_, pair)| pair).collect();
        links.sort_unstable();
        links.dedup();
        let strong = links.iter().filter(|pair| pair.intersects(a | c)).filter_map(|pair| pair.pair());
        let links = strong
            .map(|ends| (Strength::Strong, ends))
            .chain(contacts.into_iter().map(|ends| (Strength::Weak, ends)));
        links.fold(sketch, |sketch, (strength, [from, to])| {
            sketch.link(strength, Candidate::new(from, digit), Candidate::new(to, digit))
        })
    }
}
