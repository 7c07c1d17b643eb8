//! The scale's techniques, in the order in which it tries them.

use super::basic::{self, FindAll};
use super::{direct, exclusion, singles, uniqueness};
use crate::forcing::{Finding, Keep, Method, length};
use crate::scale::RatedStep;
use crate::scan::Scope;
use crate::{Position, Rule, Score};

#[derive(Clone, Copy)]
pub(super) enum Search {
    /// Its steps all score the same and none invalidates another, so all are applied at once.
    All(FindAll),
    /// The one step that the scale would choose.
    One(fn(&Position, Scope) -> Option<RatedStep>),
    /// Cycles and chains that do not branch.
    Linear,
    Chains(Method),
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) rule: Rule,
    pub(super) least: Score,
    pub(super) search: Search,
    /// The entry is skipped from this rating on, because later entries or [`singles`] then find its steps faster.
    pub(super) skipped_from: Score,
}

impl Entry {
    const fn new(rule: Rule, search: Search) -> Self {
        let least = match search {
            Search::Chains(method) => method.base(),
            _ => rule.least_score(),
        };
        Self { rule, least, search, skipped_from: Score::MAX }
    }

    const fn all(rule: Rule, find_all: FindAll) -> Self {
        Self::new(rule, Search::All(find_all))
    }

    const fn until(self, rule: Rule) -> Self {
        self.until_score(rule.least_score())
    }

    const fn until_score(self, skipped_from: Score) -> Self {
        Self { skipped_from, ..self }
    }

    /// Which of this entry's chains to take, at the rating `so_far`.
    pub(super) fn keep(&self, so_far: Score, ceiling: Score) -> Keep {
        match so_far.max(self.least) >= BULK_FROM {
            true => Keep::Within(length::most_within(self.least, so_far)),
            false => Keep::Best(length::most_within(self.least, ceiling)),
        }
    }

    pub(super) fn rule_of(&self, chain: &Finding) -> Rule {
        match self.rule {
            Rule::RegionForcingChains if chain.is_from_cell() => Rule::CellForcingChains,
            rule => rule,
        }
    }
}

/// The least scores never fall, though a long chain may score more than the entries after it.
pub(super) const ORDER: [Entry; 34] = [
    Entry::all(Rule::FullHouse, basic::full_houses).until_score(singles::IN_LINE),
    Entry::all(Rule::HiddenSingle, basic::singles_in_boxes).until_score(singles::IN_BOX),
    Entry { least: singles::IN_LINE, ..Entry::all(Rule::HiddenSingle, basic::singles_in_lines) }
        .until_score(singles::IN_LINE),
    Entry::all(Rule::DirectPointing, direct::pointing).until(Rule::Pointing),
    Entry::all(Rule::DirectClaiming, direct::claiming).until(Rule::Claiming),
    Entry::all(Rule::DirectHiddenPair, direct::hidden::<2>).until(Rule::HiddenPair),
    Entry::all(Rule::NakedSingle, basic::naked_singles),
    Entry::all(Rule::DirectHiddenTriple, direct::hidden::<3>).until(Rule::HiddenTriple),
    Entry::all(Rule::Pointing, basic::pointing),
    Entry::all(Rule::Claiming, basic::claiming),
    Entry::all(Rule::NakedPair, basic::naked::<2>),
    Entry::all(Rule::XWing, basic::fish::<2>),
    Entry::all(Rule::HiddenPair, basic::hidden::<2>),
    Entry::all(Rule::NakedTriple, basic::naked::<3>),
    Entry::all(Rule::Swordfish, basic::fish::<3>),
    Entry::all(Rule::HiddenTriple, basic::hidden::<3>),
    Entry::all(Rule::XyWing, basic::xy_wings),
    Entry::all(Rule::XyzWing, basic::xyz_wings),
    Entry::new(Rule::UniqueRectangle, Search::One(uniqueness::cheapest_loop)),
    Entry::all(Rule::NakedQuad, basic::naked::<4>),
    Entry::all(Rule::Jellyfish, basic::fish::<4>),
    Entry::all(Rule::HiddenQuad, basic::hidden::<4>),
    Entry::new(Rule::Bug, Search::One(uniqueness::bug)),
    Entry::new(Rule::AlignedPairExclusion, Search::One(exclusion::pair)),
    Entry::new(Rule::XCycle, Search::Linear),
    Entry::new(Rule::AlignedTripleExclusion, Search::One(exclusion::triple)),
    Entry::new(Rule::Nishio, Search::Chains(Method::Nishio)),
    Entry::new(Rule::RegionForcingChains, Search::Chains(Method::Multiple)),
    Entry::new(Rule::DynamicChains, Search::Chains(Method::Dynamic(0))),
    Entry::new(Rule::DynamicChainsPlus, Search::Chains(Method::Dynamic(1))),
    Entry::new(Rule::NestedChains, Search::Chains(Method::Dynamic(2))),
    Entry::new(Rule::NestedChains, Search::Chains(Method::Dynamic(3))),
    Entry::new(Rule::NestedChains, Search::Chains(Method::Dynamic(4))),
    Entry::new(Rule::NestedChains, Search::Chains(Method::Dynamic(5))),
];

/// From this rating on, all chains that do not raise it are taken together, and not just the shortest.
const BULK_FROM: Score = Rule::NestedChains.least_score();

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_scores_never_fall() {
        assert!(ORDER.is_sorted_by_key(|entry| entry.least));
    }
}
