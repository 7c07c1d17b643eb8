//! Linear equations over the digits of cells.

use nonet_board::{ByCell, Cell, CellSet};
use nonet_rules::{Relation, Rules};

use super::mask::{self, Mask};
use super::peers::Peers;

#[derive(Clone, Debug)]
pub(super) struct Equation {
    /// Cells in reading order, each once, with a factor that is not 0.
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

impl Equation {
    pub fn new(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let (mut factors, mut cells) = (ByCell::splat(0), CellSet::EMPTY);
        for (cell, factor) in terms {
            factors[cell] += factor;
            cells.insert(cell);
        }
        let mut terms = Vec::with_capacity(cells.len());
        terms.extend(cells.iter().map(|cell| (cell, factors[cell])).filter(|term| term.1 != 0));
        Self { terms, total }
    }

    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    /// If it is a cage, the sets of digits that make its sum.
    pub fn combinations(&self, peers: &Peers) -> Option<&'static [Mask]> {
        let &(_, factor @ (1 | -1)) = self.terms.first()? else { return None };
        (self.terms.iter().all(|term| term.1 == factor) && peers.all_differ(self.cells()))
            .then(|| mask::combinations(self.terms.len(), self.total * factor))
    }
}

/// The equations that the rules' relations state or imply.
pub(super) fn of_rules(rules: &Rules) -> Vec<Equation> {
    let mut equations = Vec::with_capacity(rules.constraints().len());
    for relation in rules.relations().flat_map(|(_, relations)| relations) {
        match relation {
            Relation::Sum { terms, total } => equations.push(Equation::new(terms.iter().copied(), *total)),
            Relation::EqualSums(groups) => add_equal_sums(groups, &mut equations),
            Relation::SameDigits(groups) => {
                add_equal_sums(&groups.map(|cells| cells.iter().collect()), &mut equations)
            }
            _ => {}
        }
    }
    equations
}

/// The shortest groups limit the sum most, so the others are tied to them. A single cell holds the sum outright.
fn add_equal_sums(groups: &[Vec<Cell>], equations: &mut Vec<Equation>) {
    let mut groups: Vec<&[Cell]> = groups.iter().map(Vec::as_slice).collect();
    groups.sort_by_cached_key(|group| group.len());
    let anchors = if groups.first().is_some_and(|group| group.len() == 1) { 1 } else { 4 };
    for (index, anchor) in groups.iter().enumerate().take(anchors) {
        for group in &groups[index + 1..] {
            let terms = group.iter().map(|&cell| (cell, 1)).chain(anchor.iter().map(|&cell| (cell, -1)));
            equations.push(Equation::new(terms, 0));
        }
    }
}
