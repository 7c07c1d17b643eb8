//! Which propagators run when.
//!
//! Most runs of an implied relation strike nothing, and it can be done without. So the longer it has been idle, the
//! fewer sweeps it takes part in: every second, every fourth, and so on.

use nonet_board::{ByCell, CellSet};

/// A bit for each propagator. Past `SLOTS`, several share a bit.
pub(super) type Queue = [u64; 4];
pub(super) const SLOTS: usize = 256;

/// It starts to rest after so many idle runs, and rests twice as long whenever they double.
const FIRST_REST: u8 = 4;

/// It takes part in at least one sweep in 2 to this power.
const LONGEST_REST: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct Schedule {
    /// For each cell, the propagators to run when it changes.
    watchers: ByCell<Queue>,
    /// The cells that have any.
    watched: CellSet,
    /// For each propagator that may rest, how often it has run since it last struck anything.
    idle_runs: [Option<u8>; SLOTS],
    /// For each number of trailing zeros in the number of a sweep, the propagators that rest in it.
    resting: [Queue; LONGEST_REST + 1],
    sweeps: u32,
}

impl Schedule {
    /// Takes each propagator's cells, and whether it is optional.
    pub fn new(propagators: impl Iterator<Item = (CellSet, bool)>) -> Self {
        let (mut watchers, mut watched, mut idle_runs) =
            (ByCell::splat([0; 4]), CellSet::EMPTY, [None; SLOTS]);
        for (index, (cells, optional)) in propagators.enumerate() {
            let slot = index % SLOTS;
            cells.iter().for_each(|cell| watchers[cell][slot / 64] |= 1 << (slot % 64));
            watched |= cells;
            idle_runs[slot] = (optional && index < SLOTS).then_some(0);
        }
        Self { watchers, watched, idle_runs, resting: Default::default(), sweeps: 0 }
    }

    #[inline(always)]
    pub fn wake(&self, cells: CellSet, queue: &mut Queue) {
        for cell in cells & self.watched {
            for (word, watchers) in queue.iter_mut().zip(self.watchers[cell]) {
                *word |= watchers;
            }
        }
    }

    /// The propagators that take no part in the next sweep.
    #[inline(always)]
    pub fn start_sweep(&mut self) -> Queue {
        self.sweeps = self.sweeps.wrapping_add(1);
        self.resting[(self.sweeps.trailing_zeros() as usize).min(LONGEST_REST)]
    }

    #[inline(always)]
    pub fn note_run(&mut self, slot: usize, useful: bool) {
        let Some(idle_runs) = &mut self.idle_runs[slot] else { return };
        let (word, bit) = (slot / 64, 1 << (slot % 64));
        if useful {
            *idle_runs = 0;
            self.resting.iter_mut().for_each(|resting| resting[word] &= !bit);
        } else {
            *idle_runs = idle_runs.saturating_add(1);
            if let Some(zeros) = (*idle_runs / FIRST_REST).checked_ilog2() {
                self.resting[(zeros as usize).min(LONGEST_REST - 1)][word] |= bit;
            }
        }
    }
}
