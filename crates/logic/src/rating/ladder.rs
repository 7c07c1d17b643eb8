//! The scale's list of techniques, and the solve that takes each step from the first of them that has any.

use std::ops::ControlFlow;

use super::basic::{self, Sweep};
use super::{Move, direct, exclusion, uniqueness};
use crate::forcing::{Finding, Keep, Method, Searcher, length};
use crate::pattern::{Conclusion, Flow};
use crate::scan::{Scope, Watch};
use crate::{Position, Rating, Rule, Score};

#[derive(Clone, Copy)]
enum Search {
    /// All its steps score the same, and none can spoil another. So all are taken at once.
    All(Sweep),
    /// The one step that the scale would choose.
    One(fn(&Position, Scope) -> Option<Move>),
    Linear,
    Chains(Method),
}

#[derive(Clone, Copy)]
struct Rung {
    rule: Rule,
    least: Score,
    search: Search,
    /// From this rating on, later rungs do all its work, and that sooner.
    needless_from: Score,
}

impl Rung {
    const fn new(rule: Rule, search: Search) -> Self {
        let least = match search {
            Search::Chains(method) => method.base(),
            _ => rule.least_score(),
        };
        Self { rule, least, search, needless_from: Score::MAX }
    }

    const fn all(rule: Rule, sweep: Sweep) -> Self {
        Self::new(rule, Search::All(sweep))
    }

    const fn until(self, rule: Rule) -> Self {
        Self { needless_from: rule.least_score(), ..self }
    }

    /// Which of this rung's chains to take, at the rating `so_far`.
    fn keep(&self, so_far: Score, ceiling: Score) -> Keep {
        match so_far.max(self.least) >= BULK_FROM {
            true => Keep::Within(length::most_within(self.least, so_far)),
            false => Keep::Best(length::most_within(self.least, ceiling)),
        }
    }

    fn rule_of(&self, chain: &Finding) -> Rule {
        match self.rule {
            Rule::RegionForcingChains if chain.is_from_cell() => Rule::CellForcingChains,
            rule => rule,
        }
    }
}

/// The least scores never fall, though a long chain may score more than the rungs after it.
const LADDER: [Rung; 34] = [
    Rung::all(Rule::FullHouse, basic::full_houses).until(Rule::DirectPointing),
    Rung::all(Rule::HiddenSingle, basic::singles_in_boxes),
    Rung { least: Score::from_tenths(15), ..Rung::all(Rule::HiddenSingle, basic::singles_in_lines) },
    Rung::all(Rule::DirectPointing, direct::pointing).until(Rule::Pointing),
    Rung::all(Rule::DirectClaiming, direct::claiming).until(Rule::Claiming),
    Rung::all(Rule::DirectHiddenPair, direct::hidden::<2>).until(Rule::HiddenPair),
    Rung::all(Rule::NakedSingle, basic::naked_singles),
    Rung::all(Rule::DirectHiddenTriple, direct::hidden::<3>).until(Rule::HiddenTriple),
    Rung::all(Rule::Pointing, basic::pointing),
    Rung::all(Rule::Claiming, basic::claiming),
    Rung::all(Rule::NakedPair, basic::naked::<2>),
    Rung::all(Rule::XWing, basic::fish::<2>),
    Rung::all(Rule::HiddenPair, basic::hidden::<2>),
    Rung::all(Rule::NakedTriple, basic::naked::<3>),
    Rung::all(Rule::Swordfish, basic::fish::<3>),
    Rung::all(Rule::HiddenTriple, basic::hidden::<3>),
    Rung::all(Rule::XyWing, basic::xy_wings),
    Rung::all(Rule::XyzWing, basic::xyz_wings),
    Rung::new(Rule::UniqueRectangle, Search::One(uniqueness::cheapest_loop)),
    Rung::all(Rule::NakedQuad, basic::naked::<4>),
    Rung::all(Rule::Jellyfish, basic::fish::<4>),
    Rung::all(Rule::HiddenQuad, basic::hidden::<4>),
    Rung::new(Rule::Bug, Search::One(uniqueness::grave)),
    Rung::new(Rule::AlignedPairExclusion, Search::One(exclusion::pair)),
    Rung::new(Rule::XCycle, Search::Linear),
    Rung::new(Rule::AlignedTripleExclusion, Search::One(exclusion::triple)),
    Rung::new(Rule::Nishio, Search::Chains(Method::Nishio)),
    Rung::new(Rule::RegionForcingChains, Search::Chains(Method::Multiple)),
    Rung::new(Rule::DynamicChains, Search::Chains(Method::Dynamic(0))),
    Rung::new(Rule::DynamicChainsPlus, Search::Chains(Method::Dynamic(1))),
    Rung::new(Rule::NestedChains, Search::Chains(Method::Dynamic(2))),
    Rung::new(Rule::NestedChains, Search::Chains(Method::Dynamic(3))),
    Rung::new(Rule::NestedChains, Search::Chains(Method::Dynamic(4))),
    Rung::new(Rule::NestedChains, Search::Chains(Method::Dynamic(5))),
];

/// From this rating on, all chains that do not raise it are taken together, and not just the shortest.
const BULK_FROM: Score = Rule::NestedChains.least_score();

/// Is told of the work done, and of the position and the rating so far. It may stop the climb.
pub(super) type Observer<'a> = dyn FnMut(u64, (&Position, Score)) -> Flow + 'a;

pub(super) enum Halt {
    AboveCap,
    Stopped,
}

/// One solve in the scale's order.
pub(super) struct Climb {
    position: Position,
    cap: Score,
    rating: Rating,
    has_placed: bool,
    /// What each rung has already searched.
    watches: [Watch; LADDER.len()],
    searcher: Option<Box<Searcher>>,
    found: Vec<Conclusion>,
}

impl Climb {
    pub(super) fn new(position: Position, cap: Score) -> Self {
        Self {
            position,
            cap,
            rating: Rating { er: Score::ZERO, ep: Score::ZERO, ed: Score::ZERO, hardest: Rule::FullHouse },
            has_placed: false,
            watches: [Watch::NEW; LADDER.len()],
            searcher: None,
            found: Vec::with_capacity(32),
        }
    }

    /// The rating of the steps so far.
    pub(super) fn rating(&self) -> Rating {
        self.rating
    }

    pub(super) fn run(&mut self, observe: &mut Observer<'_>) -> Result<(), Halt> {
        while !self.position.is_solved() && self.rating.hardest != Rule::BeyondScale {
            let (rule, score) = self.find(observe)?;
            if score > self.cap {
                return Err(Halt::AboveCap);
            }
            self.take(rule, score);
        }
        Ok(())
    }

    /// Fills `found` from the first rung that has a step, and gives that step's rule and score.
    fn find(&mut self, observe: &mut Observer<'_>) -> Result<(Rule, Score), Halt> {
        for (index, rung) in LADDER.iter().enumerate() {
            if rung.least > self.cap {
                return Err(Halt::AboveCap);
            }
            if self.rating.er >= rung.needless_from {
                continue;
            }
            match self.try_rung(index, observe) {
                ControlFlow::Break(()) => return Err(Halt::Stopped),
                ControlFlow::Continue(Some(step)) => return Ok(step),
                ControlFlow::Continue(None) => {}
            }
        }
        Ok((Rule::BeyondScale, Score::MAX))
    }

    fn try_rung(
        &mut self,
        index: usize,
        observe: &mut Observer<'_>,
    ) -> ControlFlow<(), Option<(Rule, Score)>> {
        let Self { position, found, searcher, watches, .. } = self;
        let (rung, so_far) = (&LADDER[index], self.rating.er);
        let mut meter = |units| observe(units, (position, so_far));
        meter(1)?;
        let scope = watches[index].changes(position);
        // A step above the cap matters only if it would keep a later rung from giving one below it.
        let is_last = LADDER.get(index + 1).is_none_or(|next| next.least > self.cap);
        let ceiling = if is_last { self.cap } else { Score::MAX };
        let mut alone = |step: Move| {
            found.push(step.conclusion);
            (step.rule, step.score)
        };
        let step = match rung.search {
            Search::All(sweep) => {
                sweep(position, scope, found);
                (!found.is_empty()).then_some((rung.rule, rung.least))
            }
            Search::One(find) => find(position, scope).map(&mut alone),
            Search::Linear => {
                searcher.get_or_insert_default().linear(position, ceiling, &mut meter)?.map(&mut alone)
            }
            Search::Chains(method) => {
                let (searcher, keep) = (searcher.get_or_insert_default(), rung.keep(so_far, ceiling));
                let findings = searcher.search_digits(position, method, scope.digits, keep, &mut meter)?;
                found.extend(findings.iter().map(|finding| searcher.conclusion(finding)));
                findings.first().map(|best| (rung.rule_of(best), length::score(rung.least, best.complexity)))
            }
        };
        // A search that picks among its steps leaves the others to be found again.
        if step.is_none() || matches!(rung.search, Search::All(_)) {
            watches[index] = Watch::after(position);
        }
        ControlFlow::Continue(step)
    }

    /// Applies `found`, and counts it as a step of this rule and score.
    fn take(&mut self, rule: Rule, score: Score) {
        let rating = &mut self.rating;
        if rating.er == Score::ZERO {
            rating.ed = score;
        }
        if score > rating.er {
            (rating.er, rating.hardest) = (score, rule);
        }
        if !self.has_placed {
            rating.ep = rating.er;
        }
        for conclusion in &self.found {
            self.has_placed |= matches!(conclusion, Conclusion::Place(_));
            self.position.conclude(conclusion);
        }
        self.found.clear();
    }
}

#[cfg(test)]
mod tests;
