//! The search for houses, cages, sums and pairs: depth first, in 32 positions at once.
//!
//! Each position has a lane of the vectors, so a propagator is plain vector code with no branch, and runs on them all.

mod branching;
mod cage;
mod digits;
mod frontier;
mod houses;
mod intersections;
mod network;
mod pair;
mod places;
mod positions;
mod sum;

use fearless_simd::{Level, dispatch};
use nonet_board::CellSet;
use nonet_rules::Rules;

use self::branching::Branching;
use self::frontier::Frontier;
use self::network::Network;
use self::places::Places;
use super::cell_masks::Masks;
use super::equation::Equation;
use super::found::Found;
use super::implied::Reach;
use super::limits::{Limits, Stopped};
use super::mask;

/// The sweeps of the first turn. Each further turn ends at this multiple of the sweeps so far.
const FIRST_TURN: u64 = 60;
const TURN_GROWTH: u64 = 3;

/// A turn starts over, with what the branching has learned, unless the last one made so much progress.
const WORTH_GOING_ON: f64 = 0.25;

/// A search that has found more solutions is counting them, and is not stuck.
const MANY_SOLUTIONS: u64 = 64;

/// The steps of work that splitting a position or noting a solution counts for, and a look at the digits' places.
const LANE_WORK: u64 = 4;
const PLACES_WORK: u64 = 6;

/// The sweeps between updates of the branching, in the first turn and later.
const FIRST_UPDATES: u64 = 4;
const UPDATES: u64 = 16;

/// A position is split once a sweep strikes no more than this: while a puzzle seems easy, and otherwise.
/// Waiting until it strikes nothing takes more sweeps.
const FEW_AT_FIRST: u16 = 40;
const FEW: u16 = 8;

#[derive(Debug)]
pub(super) struct LaneSearch<'a> {
    level: Level,
    rules: &'a Rules,
    /// The equations that the rules give, and where more have been sought.
    sums: Vec<Equation>,
    reach: Reach,
    network: Network<'a>,
    branching: Branching,
    frontier: Frontier,
    /// What holds with no guess.
    root: Masks,
    found: Found,
    sweeps: u64,
    /// The part of the tree that had been searched when this turn began.
    searched_before: f64,
}

impl<'a> LaneSearch<'a> {
    /// There is none for rules that the network does not take.
    pub fn new(level: Level, rules: &'a Rules, mut root: Masks) -> Option<Self> {
        let sums = Network::sums_if_it_takes(rules)?;
        let mut network = Network::new(rules, &sums, &mut root);
        // Single houses are enough for most killers, but seldom where cells are in no sum.
        if sums.iter().map(Equation::cells).fold(CellSet::EMPTY, CellSet::union) == rules.layout().cells() {
            network.imply(level, &sums, Reach::Houses, &root);
        }
        Some(Self {
            level,
            rules,
            sums,
            reach: Reach::Houses,
            branching: Branching::new(&mut network.entries),
            network,
            frontier: Frontier::new(&root),
            root,
            found: Found::NONE,
            sweeps: 0,
            searched_before: 0.0,
        })
    }

    /// From 0 to 1, how much the last turn seems to have done of what was left.
    pub fn progress(&self) -> f64 {
        let (done, left) = (self.frontier.searched - self.searched_before, 1.0 - self.searched_before);
        if self.found.count > MANY_SOLUTIONS || done >= left { 1.0 } else { done / left }
    }

    /// Searches on for a turn. If that is enough, it gives every solution, or at least `limit` of them.
    pub fn take_turn(&mut self, limit: u64, limits: &mut Limits<'_>) -> Result<Option<Found>, Stopped> {
        if self.sweeps == FIRST_TURN {
            self.take_as_hard();
        }
        if self.sweeps > 0 && self.progress() < WORTH_GOING_ON {
            (self.frontier, self.found) = (Frontier::new(&self.root), Found::NONE);
        }
        self.searched_before = self.frontier.searched;
        let end = FIRST_TURN.max(self.sweeps * TURN_GROWTH);
        while self.frontier.busy != 0 && self.found.count < limit {
            if self.sweeps == end {
                return Ok(None);
            }
            limits.work += self.network.work();
            limits.check()?;
            self.sweep(&mut limits.work);
        }
        Ok(Some(self.found))
    }

    /// Adds what would cost an easy puzzle more than it saves. Guessing among places does not pay where there are sums.
    fn take_as_hard(&mut self) {
        self.network.add_pointing();
        if self.sums.is_empty() {
            self.branching.places = Some(Places::new(self.rules));
        } else {
            self.imply(Reach::Groups);
        }
    }

    fn imply(&mut self, reach: Reach) {
        self.reach = reach;
        self.network.imply(self.level, &self.sums, reach, &self.root);
    }

    /// Runs the propagators once on every lane, and splits the positions in which they have all but ended.
    fn sweep(&mut self, work: &mut u64) {
        self.sweeps += 1;
        let updates = if self.sweeps <= FIRST_TURN { FIRST_UPDATES } else { UPDATES };
        if !self.frontier.is_at_root() && self.sweeps.is_multiple_of(updates) {
            self.branching.update(&mut self.network.entries);
        }
        let (before, busy) = (self.frontier.surplus, self.frontier.busy);
        dispatch!(self.level, simd => self.frontier.sweep(simd, &mut self.network, &mut self.branching));
        let (lanes, few) = self.lanes_to_split(self.frontier.busy != busy);
        for lane in mask::bits(lanes) {
            let surplus = self.frontier.surplus[lane];
            if before[lane] == 0 {
                self.found.add(&self.frontier.position(lane));
                self.frontier.close(lane);
                *work += LANE_WORK;
            } else if surplus > 0 && before[lane] - surplus <= few {
                if self.frontier.is_at_root() {
                    self.root = self.frontier.position(lane);
                    if self.reach == Reach::Houses && !self.sums.is_empty() {
                        return self.imply(Reach::Runs);
                    }
                }
                dispatch!(self.level, simd => self.frontier.branch(simd, lane, &mut self.branching));
                *work += LANE_WORK + self.branching.places.as_ref().map_or(0, |_| PLACES_WORK);
            }
        }
        self.frontier.fill();
    }

    /// The lanes that may be split now, and the most that the sweep may have struck from one.
    fn lanes_to_split(&self, any_failed: bool) -> (u64, u16) {
        let Frontier { busy, surplus, .. } = self.frontier;
        match (self.sweeps <= FIRST_TURN, self.frontier.is_narrow()) {
            (true, true) => (busy, FEW_AT_FIRST),
            // The puzzle seems to have many solutions, and one lane is enough to find some.
            (true, false) if !any_failed => {
                (mask::bits(busy).min_by_key(|&lane| surplus[lane]).map_or(0, |lane| 1 << lane), FEW_AT_FIRST)
            }
            _ => (busy, FEW),
        }
    }
}
