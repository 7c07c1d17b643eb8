//! A puzzle's propagators, and the loop that runs them until nothing changes.

use fearless_simd::Simd;
use nonet_board::CellSet;

use super::board::Board;
use super::clauses::Clauses;
use super::houses::{Houses, Need, Sought};
use super::peer_lanes::PeerLanes;
use super::propagators::Propagator;
use super::propagators::pairs::Pairs;
use super::schedule::{Queue, SLOTS, Schedule};
use super::trail::{Reason, Step, Trail};
use crate::variant::cell_masks::Masks;
use crate::variant::limits::{Limits, Stopped};
use crate::variant::mask;

/// The steps of work that a pass over one block of clauses counts for.
const CLAUSE_WORK: u64 = 4;
/// The same for a pass over the houses.
const HOUSE_WORK: u64 = 12;

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub cells: CellSet,
    pub propagator: Propagator,
    /// It follows from the others, so it need not always run.
    pub optional: bool,
}

/// What failed.
#[derive(Clone, Copy, Debug)]
pub(super) enum Failure {
    /// The last step of the trail has an empty cell.
    EmptyCell,
    /// This digit has no place in the last step of the trail.
    House(Need),
    /// This propagator rules out the last step of the trail.
    Propagator(usize),
}

/// Why propagation ended early.
#[derive(Clone, Copy, Debug)]
pub(super) enum Halt {
    Failed(Failure),
    Stopped(Stopped),
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Network {
    pub peers: PeerLanes,
    pub houses: Houses,
    pub pairs: Pairs,
    pub entries: Vec<Entry>,
    pub clauses: Clauses,
    schedule: Schedule,
    needs: Vec<Need>,
    units: Vec<usize>,
}

impl Network {
    pub fn new(peers: PeerLanes, houses: Houses, pairs: Pairs, entries: Vec<Entry>) -> Self {
        let (clauses, schedule) = (Clauses::new(), schedule(&entries));
        let (needs, units) = (Vec::with_capacity(256), Vec::new());
        Self { peers, houses, pairs, entries, clauses, schedule, needs, units }
    }

    /// To be called when the entries have changed.
    pub fn rewire(&mut self) {
        self.schedule = schedule(&self.entries);
    }

    /// Extends the trail by all that follows from what it has lost since `settled`.
    #[inline(always)]
    pub fn propagate<S: Simd>(
        &mut self,
        simd: S,
        trail: &mut Trail,
        settled: &Masks,
        limits: &mut Limits<'_>,
    ) -> Result<(), Halt> {
        let Step { masks, open, .. } = *trail.last();
        let board = Board { simd, masks, open, peers: &self.peers, changed: false };
        let mut run = Run {
            board,
            trail,
            pairs: &self.pairs,
            schedule: &mut self.schedule,
            settled: *settled,
            queue: [0; 4],
        };
        run.settle()?;
        // Singles come first, since they leave fewer digits to test for locked candidates.
        let mut sought = Sought::Singles;
        loop {
            limits.check().map_err(Halt::Stopped)?;
            limits.work += HOUSE_WORK;
            if run.apply_houses(&mut self.houses, sought, &mut self.needs)? {
                sought = Sought::Singles;
                run.settle()?;
            } else if sought == Sought::Singles {
                sought = Sought::Locked;
            } else if run.queue == [0; 4] {
                limits.work += 1 + CLAUSE_WORK * self.clauses.blocks() as u64;
                if !run.apply_clauses(&mut self.clauses, &mut self.units) {
                    return Ok(());
                }
                run.settle()?;
            }
            if run.queue != [0; 4] {
                run.sweep(&self.entries, &mut limits.work)?;
            }
        }
    }
}

fn schedule(entries: &[Entry]) -> Schedule {
    Schedule::new(entries.iter().map(|entry| (entry.cells, entry.optional)))
}

/// One propagation.
struct Run<'a, S: Simd> {
    board: Board<'a, S>,
    trail: &'a mut Trail,
    pairs: &'a Pairs,
    schedule: &'a mut Schedule,
    /// The last position that singles and pairs have been applied to.
    settled: Masks,
    queue: Queue,
}

impl<S: Simd> Run<'_, S> {
    /// Makes a step of what has been struck, if anything has.
    #[inline(always)]
    fn record(&mut self, reason: Reason) -> bool {
        let changed = std::mem::take(&mut self.board.changed);
        if changed {
            self.trail.steps.push(Step { masks: self.board.masks, open: self.board.open, reason });
        }
        changed
    }

    /// Runs each propagator that waits. What is woken meanwhile waits for the next sweep, and so sees more changes at once.
    #[inline(always)]
    fn sweep(&mut self, entries: &[Entry], work: &mut u64) -> Result<(), Failure> {
        for (word, resting) in self.schedule.start_sweep().into_iter().enumerate() {
            self.queue[word] &= !resting;
            for bit in mask::bits(self.queue[word]) {
                self.queue[word] &= !(1 << bit);
                let (slot, mut index) = (64 * word + bit, 64 * word + bit);
                while let Some(entry) = entries.get(index) {
                    *work += 1;
                    let failed = entry.propagator.propagate(&mut self.board).is_err();
                    let struck = !failed && self.record(Reason::Propagator(index));
                    self.schedule.note_run(slot, failed || struck);
                    if failed {
                        return Err(Failure::Propagator(index));
                    }
                    if struck {
                        let steps = self.trail.steps.len();
                        self.settle()?;
                        // Its own changes need no second run, unless they placed a digit.
                        if self.trail.steps.len() == steps && entries.len() <= SLOTS {
                            self.queue[word] &= !(1 << bit);
                        }
                    }
                    index += SLOTS;
                }
            }
        }
        Ok(())
    }

    /// Applies singles and pairs, and queues the propagators of every cell that has changed.
    #[inline(never)]
    fn settle(&mut self) -> Result<(), Failure> {
        self.board.simd.vectorize(
            #[inline(always)]
            || {
                let (simd, mut changed) = (self.board.simd, CellSet::EMPTY);
                let mut again = true;
                while again {
                    self.place_singles()?;
                    let fresh = (self.settled.load(simd) - self.board.masks.load(simd)).cells();
                    (self.settled, changed, again) = (self.board.masks, changed | fresh, false);
                    for cell in fresh & self.pairs.cells() {
                        self.pairs.propagate(cell, &mut self.board);
                        again |= self.record(Reason::Pairs(cell));
                    }
                }
                self.schedule.wake(changed, &mut self.queue);
                Ok(())
            },
        )
    }

    #[inline(always)]
    fn place_singles(&mut self) -> Result<(), Failure> {
        let simd = self.board.simd;
        let mut masks = self.board.masks.load(simd);
        while !masks.any_empty() {
            let singles = self.board.open - masks.cells_with_several();
            if singles.is_empty() {
                return Ok(());
            }
            for cell in singles {
                masks = masks - self.board.peers.with(simd, cell, self.board.at(cell));
            }
            (self.board.masks, self.board.changed) = (masks.store(), true);
            self.board.open -= singles;
            self.record(Reason::Singles);
        }
        Err(Failure::EmptyCell)
    }

    /// Applies hidden singles and locked candidates once. Tells whether anything was struck.
    #[inline(always)]
    fn apply_houses(
        &mut self,
        houses: &mut Houses,
        sought: Sought,
        needs: &mut Vec<Need>,
    ) -> Result<bool, Failure> {
        let mut struck = false;
        houses.find_needs(self.board.simd, &self.board.masks, sought, needs);
        for need in needs.drain(..) {
            houses.propagate(need, &mut self.board).map_err(|_| Failure::House(need))?;
            struck |= self.record(Reason::House(need));
        }
        Ok(struck)
    }

    /// Holds each cell that is the last of a clause to that clause. Tells whether anything was struck.
    #[inline(always)]
    fn apply_clauses(&mut self, clauses: &mut Clauses, units: &mut Vec<usize>) -> bool {
        let (simd, start, mut struck) = (self.board.simd, self.board.masks, false);
        clauses.find_units(simd, &start, self.trail.level(), units);
        for index in units.drain(..) {
            let clause = clauses.get(index).load(simd);
            // With no cell left, holding any of its cells to it shows the conflict.
            let left = (clause & start.load(simd)).cells().first();
            let Some(cell) = left.or_else(|| clause.cells().first()) else { continue };
            self.board.keep(cell, clauses.get(index)[cell]);
            struck |= self.record(Reason::Clause(index));
            if self.board.at(cell) == 0 {
                break;
            }
        }
        struck
    }
}
