//! Which cells must differ.

use nonet_board::{ByCell, Cell, CellSet};
use nonet_rules::{Relation, Rules};

#[derive(Clone, Debug)]
pub(super) struct Peers(ByCell<CellSet>);

impl Peers {
    /// The rules' peers, the pairs that allow no digit twice, and for cells that are always equal, each other's peers.
    pub fn new(rules: &Rules) -> Self {
        let (mut sets, mut equals) = (ByCell::from_fn(|cell| rules.peers(cell)), None);
        for relation in rules.relations().flat_map(|(_, relations)| relations) {
            let Relation::Pair { cells: [a, b], allowed } = *relation else { continue };
            if a != b && allowed.iter().all(|(digit, others)| !others.contains(digit)) {
                sets[a].insert(b);
                sets[b].insert(a);
            } else if allowed.iter().all(|(digit, others)| others.is_subset(digit.into())) {
                let equals = equals.get_or_insert_with(|| ByCell::from_fn(CellSet::of));
                let joined = equals[a] | equals[b];
                joined.iter().for_each(|cell| equals[cell] = joined);
            }
        }
        if let Some(equals) = equals {
            sets = ByCell::from_fn(|cell| union_over(union_over(equals[cell], &sets), &equals).without(cell));
        }
        Self(sets)
    }

    #[inline(always)]
    pub fn of(&self, cell: Cell) -> CellSet {
        self.0[cell]
    }

    pub fn all_differ(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| cells.without(cell).is_subset(self.of(cell)))
    }

    /// A large set of at most nine of `cells` that all differ, found greedily.
    pub fn clique(&self, mut cells: CellSet) -> CellSet {
        let mut clique = CellSet::EMPTY;
        while !self.all_differ(cells)
            && let Some(cell) = cells.iter().max_by_key(|&cell| (self.of(cell) & cells).len())
        {
            clique.insert(cell);
            cells &= self.of(cell);
        }
        let clique = clique | cells;
        if clique.len() > 9 { clique.iter().take(9).collect() } else { clique }
    }
}

fn union_over(cells: CellSet, sets: &ByCell<CellSet>) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |all, cell| all | sets[cell])
}
