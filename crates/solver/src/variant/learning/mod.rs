//! The search that takes any rules: guess, propagate, and learn a clause from each conflict.

mod analysis;
mod board;
mod branching;
mod clauses;
mod compile;
mod houses;
mod network;
mod peer_lanes;
mod propagators;
mod relaxation;
mod schedule;
mod trail;

use fearless_simd::{Level, Simd, dispatch};
use nonet_board::CellSet;
use nonet_rules::Rules;

use self::analysis::{Lesson, analyse};
use self::branching::Branching;
use self::network::{Failure, Halt, Network};
use self::trail::{Reason, Step, Trail};
use crate::variant::cell_masks::{Masks, Vectors};
use crate::variant::equation::{self, Equation};
use crate::variant::implied::Reach;
use crate::variant::limits::{Limits, Stopped};

/// So many solutions are ruled out by a clause each, which leaves the search free to restart. Later ones are not stored.
const BLOCKED_SOLUTIONS: u64 = 64;

/// The conflicts before the search first starts over. Later runs are `RESTART_UNIT` times the Luby sequence.
const FIRST_RUN: u64 = 30;
const RESTART_UNIT: u64 = 100;

/// The store of clauses grows by a block every so many conflicts, up to `MOST_BLOCKS`.
const CONFLICTS_A_BLOCK: u64 = 8000;
const MOST_BLOCKS: u64 = 4;

/// The linear relaxation is tried after so many conflicts, and again each time that they have grown so many times.
const FIRST_RELAXATION: u64 = 400;
const RELAXATION_GROWTH: u64 = 8;

/// The steps of work that analysing a conflict counts for.
const ANALYSIS_WORK: u64 = 50;

#[derive(Debug)]
pub(super) struct Tree<'a> {
    level: Level,
    rules: &'a Rules,
    /// The equations that the rules give.
    sums: Vec<Equation>,
    network: Network,
    branching: Branching,
    trail: Trail,
    /// The last position on the trail that has been propagated.
    settled: Masks,
    /// Below this level the trail records which solutions have been listed, so the search may not jump back past it.
    floor: usize,
    exhausted: bool,
    solutions: u64,
    conflicts: u64,
    restarts: u64,
    restart_at: u64,
    relax_at: u64,
}

impl<'a> Tree<'a> {
    pub fn new(level: Level, rules: &'a Rules, mut root: Masks) -> Self {
        let sums = equation::of_rules(rules);
        let network = compile::network(level, rules, &sums, &mut root);
        let board = rules.layout().cells();
        Self {
            level,
            rules,
            branching: Branching::new(&network),
            sums,
            network,
            trail: Trail::new(root, board),
            settled: Masks::position(board, |_| u16::MAX),
            floor: 0,
            exhausted: false,
            solutions: 0,
            conflicts: 0,
            restarts: 0,
            restart_at: 0,
            relax_at: FIRST_RELAXATION,
        }
    }

    /// Searches on, to a solution that it has not been told to pass.
    pub fn next_solution(&mut self, limits: &mut Limits<'_>) -> Result<Option<Masks>, Stopped> {
        self.search(limits, u64::MAX)
    }

    pub const fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    /// As `next_solution`, but it also gives none at the first conflict after the work has reached `pause_at`.
    pub fn search(&mut self, limits: &mut Limits<'_>, pause_at: u64) -> Result<Option<Masks>, Stopped> {
        let mut guess = None;
        while !self.exhausted {
            // Each part is dispatched by itself, since one huge function takes far longer to compile.
            let result = dispatch!(self.level, simd => self.network.propagate(simd, &mut self.trail, &self.settled, limits));
            if let Some(guess) = guess.take() {
                let left = |masks: &Masks| dispatch!(self.level, _ => masks.surplus());
                let after = if result.is_ok() { left(&self.trail.last().masks) } else { 0 };
                self.branching.note_impact(guess, left(&self.settled) - after);
            }
            match result {
                Ok(()) => self.settled = self.trail.last().masks,
                Err(Halt::Stopped(stopped)) => return Err(stopped),
                Err(Halt::Failed(failure)) => {
                    self.resolve_conflict(failure);
                    limits.work += ANALYSIS_WORK;
                    if limits.work >= pause_at {
                        break;
                    }
                    continue;
                }
            }
            if self.trail.last().open.is_empty() {
                return Ok(Some(self.settled));
            } else if self.conflicts >= self.restart_at {
                self.restart(&mut limits.work);
            } else {
                let (cell, digit) =
                    dispatch!(self.level, simd => self.branching.choose(simd, self.trail.last()));
                self.network.houses.save();
                self.trail.guess(cell, digit);
                guess = Some((cell, digit));
            }
        }
        Ok(None)
    }

    /// Passes the solution that was just found.
    pub fn skip_solution(&mut self) {
        self.solutions += 1;
        if self.solutions > BLOCKED_SOLUTIONS {
            return self.flip(self.trail.level());
        }
        let mut clause = Masks::EMPTY;
        for (cell, struck) in (1..=self.trail.level()).map(|level| self.trail.guessed(level)) {
            clause[cell] |= struck;
        }
        self.learn(&Lesson { clause, level: self.trail.level(), involved: clause }, true);
    }

    /// Passes every solution that has none of these candidates. It does not mix with `skip_solution`.
    pub fn require_one_of(&mut self, candidates: &Masks) {
        // Going back takes the root to be propagated, and a new tree's is not.
        if self.trail.level() > 0 {
            self.back_to(0);
        }
        self.make_room();
        self.exhausted |= *candidates == Masks::EMPTY;
        dispatch!(self.level, simd => { self.network.clauses.add(simd, candidates, 0); });
    }

    fn resolve_conflict(&mut self, failure: Failure) {
        self.conflicts += 1;
        let lesson =
            dispatch!(self.level, simd => analyse(simd, &mut self.network, &self.trail, failure, self.floor));
        let levels = self.learn(&lesson, false);
        dispatch!(self.level, simd => self.branching.learn(simd, &lesson, levels, self.trail.after(0)));
    }

    fn learn(&mut self, lesson: &Lesson, permanent: bool) -> u32 {
        dispatch!(self.level, simd => self.jump_back(simd, lesson, permanent))
    }

    /// Jumps back to where the clause has one cell left, and holds that cell to it. Gives the clause's levels.
    #[inline(always)]
    fn jump_back<S: Simd>(&mut self, simd: S, lesson: &Lesson, permanent: bool) -> u32 {
        let clause = lesson.clause.load(simd);
        let last = (lesson.level > self.floor)
            .then(|| (clause & self.trail.after(lesson.level - 1).load(simd)).cells());
        let Some(cell) = last.and_then(CellSet::first) else {
            self.flip(lesson.level);
            return lesson.level as u32 + 1;
        };
        let (mut others, mut back, mut levels) = (clause - Vectors::of(simd, cell.into()), self.floor, 1);
        for level in (1..lesson.level).rev() {
            let before = self.trail.after(level - 1).load(simd);
            let struck = (others & before).any();
            back = back.max(if struck { level } else { 0 });
            (others, levels) = (others - before, levels + u32::from(struck));
        }
        self.back_to(back);
        self.make_room();
        let index = self.network.clauses.add(simd, &lesson.clause, if permanent { 0 } else { levels });
        self.trail.restrict(cell, lesson.clause[cell], Reason::Clause(index));
        levels
    }

    fn make_room(&mut self) {
        let blocks = (1 + self.conflicts / CONFLICTS_A_BLOCK).min(MOST_BLOCKS) as usize;
        self.network.clauses.make_room(blocks, &self.trail);
    }

    /// Everything under the guess of a level has been seen, so its opposite takes its place.
    fn flip(&mut self, level: usize) {
        if level == 0 {
            self.exhausted = true;
            return;
        }
        let (cell, struck) = self.trail.guessed(level);
        self.floor = level - 1;
        self.back_to(self.floor);
        self.trail.restrict(cell, struck, Reason::None);
    }

    #[inline(always)]
    fn back_to(&mut self, level: usize) {
        self.trail.back_to(level);
        self.network.houses.back_to(level);
        self.network.clauses.back_to(level);
        self.settled = self.trail.last().masks;
    }

    fn restart(&mut self, work: &mut u64) {
        self.back_to(self.floor);
        self.restarts += 1;
        self.restart_at = self.conflicts
            + match self.restarts {
                1 => 0,
                2 => FIRST_RUN,
                _ => RESTART_UNIT * luby(self.restarts - 2),
            };
        match self.restarts {
            // Propagation alone ends many puzzles, and what it has placed makes the sums shorter.
            1 => self.imply(Reach::Houses),
            _ if self.sums.is_empty() => {}
            2 => self.imply(Reach::Runs),
            3 => self.imply(Reach::Groups),
            _ if self.conflicts >= self.relax_at => self.relax(work),
            _ => {}
        }
    }

    fn imply(&mut self, reach: Reach) {
        if compile::imply(self.level, self.rules, &self.sums, reach, &mut self.network, self.trail.after(0)) {
            self.settled = Masks::position(self.rules.layout().cells(), |_| u16::MAX);
        }
    }

    fn relax(&mut self, work: &mut u64) {
        self.relax_at = self.conflicts * RELAXATION_GROWTH;
        let masks = relaxation::narrow(self.level, self.rules, &self.sums, self.settled, work);
        self.trail.steps.push(Step { masks, reason: Reason::None, ..*self.trail.last() });
    }
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, …, from 1.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
