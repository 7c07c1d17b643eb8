//! The solve that rates a puzzle: each step comes from the first entry of the scale that has any.

use std::ops::ControlFlow;

use super::lookahead::{self, Lookahead};
use super::order::{ORDER, Search};
use super::singles;
use crate::conclusion::Conclusion;
use crate::flow::Flow;
use crate::forcing::{Searcher, length};
use crate::scale::RatedStep;
use crate::scan::LastScan;
use crate::{Position, Rating, Rule, Score};

/// Is told of the work done, and of the position and the rating so far. It may stop the solve.
pub(super) type Observer<'a> = dyn FnMut(u64, (&Position, Score)) -> Flow + 'a;

/// Is given the score and the conclusions of each step, but for hidden singles that do not raise the rating.
pub(crate) type OnStep<'a> = dyn FnMut(Score, &[Conclusion]) + 'a;

pub(super) enum Halt {
    AboveCap,
    Stopped,
}

/// One solve in the scale's order.
pub(super) struct Solve {
    position: Position,
    cap: Score,
    rating: Rating,
    has_placed: bool,
    /// What each entry has already searched.
    last_scans: [LastScan; ORDER.len()],
    searcher: Option<Box<Searcher>>,
    lookahead: Option<Box<Lookahead>>,
    found: Vec<Conclusion>,
}

impl Solve {
    pub(super) fn new(position: Position, cap: Score) -> Self {
        Self {
            position,
            cap,
            rating: Rating { er: Score::ZERO, ep: Score::ZERO, ed: Score::ZERO, hardest: Rule::FullHouse },
            has_placed: false,
            last_scans: [LastScan::NEW; ORDER.len()],
            searcher: None,
            lookahead: None,
            found: Vec::with_capacity(32),
        }
    }

    /// The rating of the steps so far.
    pub(super) fn rating(&self) -> Rating {
        self.rating
    }

    /// Without `on_step`, the solve ends as soon as the rating is sure to rise no more.
    pub(super) fn run(
        &mut self,
        observe: &mut Observer<'_>,
        mut on_step: Option<&mut OnStep<'_>>,
    ) -> Result<(), Halt> {
        while !self.position.is_solved() && self.rating.hardest != Rule::BeyondScale {
            let (rule, score) = self.find(observe)?;
            if score > self.cap {
                return Err(Halt::AboveCap);
            }
            let is_rise = score > self.rating.er;
            if let Some(on_step) = &mut on_step {
                on_step(score, &self.found);
            }
            self.take(rule, score);
            if is_rise && on_step.is_none() && self.is_settled(observe)? {
                break;
            }
        }
        Ok(())
    }

    /// Whether the lookahead shows that no later step scores above the rating so far.
    fn is_settled(&mut self, observe: &mut Observer<'_>) -> Result<bool, Halt> {
        let Self { position, searcher, lookahead, .. } = self;
        let so_far = self.rating.er;
        // It only saves time, and the site has no room for it.
        if cfg!(nonet_small) || so_far < lookahead::FROM {
            return Ok(false);
        }
        let lookahead = lookahead.get_or_insert_with(|| Box::new(Lookahead::new(position)));
        let mut spend = |units| observe(units, (position, so_far));
        lookahead
            .finishes(position, so_far, searcher.get_or_insert_default(), &mut spend)
            .continue_value()
            .ok_or(Halt::Stopped)
    }

    /// Fills `found` from the first entry that has a step, and gives that step's rule and score.
    fn find(&mut self, observe: &mut Observer<'_>) -> Result<(Rule, Score), Halt> {
        for (index, entry) in ORDER.iter().enumerate() {
            if entry.least > self.cap {
                return Err(Halt::AboveCap);
            }
            if self.rating.er >= entry.skipped_from {
                continue;
            }
            match self.try_entry(index, observe) {
                ControlFlow::Break(()) => return Err(Halt::Stopped),
                ControlFlow::Continue(Some(step)) => return Ok(step),
                ControlFlow::Continue(None) => {}
            }
        }
        Ok((Rule::BeyondScale, Score::MAX))
    }

    fn try_entry(
        &mut self,
        index: usize,
        observe: &mut Observer<'_>,
    ) -> ControlFlow<(), Option<(Rule, Score)>> {
        let Self { position, found, searcher, last_scans, .. } = self;
        let (entry, so_far) = (&ORDER[index], self.rating.er);
        let mut spend = |units| observe(units, (position, so_far));
        spend(1)?;
        let scope = last_scans[index].changes(position);
        // A step above the cap matters only if it would keep a later entry from giving one below it.
        let is_last = ORDER.get(index + 1).is_none_or(|next| next.least > self.cap);
        let ceiling = if is_last { self.cap } else { Score::MAX };
        let mut alone = |step: RatedStep| {
            found.push(step.conclusion);
            (step.rule, step.score)
        };
        let step = match entry.search {
            Search::All(find_all) => {
                find_all(position, scope, found);
                (!found.is_empty()).then_some((entry.rule, entry.least))
            }
            Search::One(find) => find(position, scope).map(&mut alone),
            Search::Linear => {
                searcher.get_or_insert_default().linear(position, ceiling, &mut spend)?.map(&mut alone)
            }
            Search::Chains(method) => {
                let (searcher, keep) = (searcher.get_or_insert_default(), entry.keep(so_far, ceiling));
                let findings = searcher.search_digits(position, method, scope.digits, keep, &mut spend)?;
                found.extend(findings.iter().map(|finding| searcher.conclusion(finding)));
                findings
                    .first()
                    .map(|best| (entry.rule_of(best), length::score(entry.least, best.complexity)))
            }
        };
        // A search that picks among its steps leaves the others to be found again.
        if step.is_none() || matches!(entry.search, Search::All(_)) {
            last_scans[index] = LastScan::after(position);
        }
        ControlFlow::Continue(step)
    }

    /// Applies `found`, and counts it as a step of this rule and score. Then places the hidden singles that are free.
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
        let (before, unsolved) = (LastScan::after(&self.position), self.position.unsolved());
        self.found.iter().for_each(|conclusion| conclusion.apply_to(&mut self.position));
        // The step took every single of its own kind, and there was none of an easier kind.
        let digits = before.changes(&self.position).digits;
        singles::place_all(&mut self.position, digits, rating.er);
        self.has_placed |= self.position.unsolved() != unsolved;
        self.found.clear();
    }
}

#[cfg(test)]
mod tests;
