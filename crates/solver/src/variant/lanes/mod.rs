//! The search for houses, cages and sums: depth first, in 32 positions at once.
//!
//! Each position has a lane of the vectors, so a propagator is plain vector code with no branch, and runs on them all.

mod branching;
mod cage;
mod digits;
mod frontier;
mod houses;
mod network;
mod positions;
mod sum;

use fearless_simd::{Level, dispatch};
use nonet_rules::Rules;

use self::branching::Branching;
use self::frontier::Frontier;
use self::network::Network;
use super::cell_masks::Masks;
use super::equation::{self, Equation};
use super::found::Found;
use super::implied::{self, Reach};
use super::limits::{Limits, Stopped};
use super::mask;

/// The sweeps of the first turn. Each further turn makes them so many times more in all.
const FIRST_TURN: u64 = 60;
const TURN_GROWTH: u64 = 3;

/// A turn starts over, with what the branching has learned, unless so much of the tree has been searched.
const WORTH_ENDING: f64 = 0.25;

/// Nor does it after so many solutions.
const MANY_SOLUTIONS: u64 = 64;

/// The sweeps after which sums are sought in runs of houses.
const RUNS_AFTER: u64 = 5;

/// A position is split once a sweep strikes no more candidates than this: at the root, while the first turn has lanes to
/// spare, and otherwise.
const SLOW_AT_ROOT: u16 = 10;
const SLOW_WITH_ROOM: u16 = 20;
const SLOW: u16 = 5;

#[derive(Debug)]
pub(super) struct LaneSearch<'a> {
    level: Level,
    rules: &'a Rules,
    /// The equations that the rules give.
    sums: Vec<Equation>,
    network: Network<'a>,
    branching: Branching,
    frontier: Frontier,
    /// What holds with no guess.
    root: Masks,
    found: Found,
    sweeps: u64,
}

impl<'a> LaneSearch<'a> {
    /// There is none for rules that have a relation with no propagator here.
    pub fn new(level: Level, rules: &'a Rules, mut root: Masks) -> Option<Self> {
        let sums = Network::takes(rules).then(|| equation::of_rules(rules))?;
        let mut network = Network::new(rules, &sums, &mut root)?;
        network.imply(&implied::short_sums(level, rules, &sums, Reach::Houses, &root));
        let (branching, frontier) = (Branching::new(&mut network.entries), Frontier::new(&root));
        Some(Self {
            level,
            rules,
            sums,
            network,
            branching,
            frontier,
            root,
            found: Found::default(),
            sweeps: 0,
        })
    }

    /// From 0 to 1, how far the search seems to have come.
    pub fn progress(&self) -> f64 {
        if self.found.count > MANY_SOLUTIONS { 1.0 } else { self.frontier.searched }
    }

    /// Searches on for a turn. Gives every solution, or `limit` of them, if that was enough.
    pub fn take_turn(&mut self, limit: u64, limits: &mut Limits<'_>) -> Result<Option<Found>, Stopped> {
        if self.sweeps > 0 && self.progress() < WORTH_ENDING {
            (self.frontier, self.found) = (Frontier::new(&self.root), Found::default());
        }
        let end = FIRST_TURN.max(self.sweeps * TURN_GROWTH);
        while self.frontier.busy != 0 && self.found.count < limit {
            match self.sweeps {
                sweeps if sweeps == end => return Ok(None),
                RUNS_AFTER => self.imply(Reach::Runs),
                FIRST_TURN => self.imply(Reach::Groups),
                _ => {}
            }
            limits.work += self.network.work();
            limits.check()?;
            self.sweep();
        }
        Ok(Some(self.found))
    }

    fn imply(&mut self, reach: Reach) {
        self.network.imply(&implied::short_sums(self.level, self.rules, &self.sums, reach, &self.root));
    }

    fn sweep(&mut self) {
        self.sweeps += 1;
        let (frontier, is_first_turn) = (&mut self.frontier, self.sweeps <= FIRST_TURN);
        if self.sweeps.is_multiple_of(if is_first_turn { 4 } else { 16 }) {
            self.branching.update(&mut self.network.entries);
        }
        let before = frontier.surplus;
        dispatch!(self.level, simd => frontier.sweep(simd, &mut self.network, &mut self.branching));
        let slow = if frontier.is_at_root() {
            self.root = frontier.position(0);
            SLOW_AT_ROOT
        } else if is_first_turn && frontier.is_narrow() {
            SLOW_WITH_ROOM
        } else {
            SLOW
        };
        for lane in mask::bits(frontier.busy) {
            if before[lane] == 0 {
                self.found.add(|| frontier.position(lane));
                frontier.close(lane);
            } else if frontier.surplus[lane] > 0 && before[lane] - frontier.surplus[lane] <= slow {
                frontier.branch(lane, &mut self.branching);
            }
        }
        frontier.fill();
    }
}
