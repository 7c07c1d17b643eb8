//! The positions that are still to be searched: one in each lane, and the rest on a stack.

use fearless_simd::prelude::*;
use nonet_board::{Cell, CellSet};

use super::branching::Branching;
use super::network::Network;
use super::positions::{LANES, Positions, Survivors, Vector};
use crate::variant::cell_masks::Masks;
use crate::variant::mask::{self, Mask};

/// How a position came about.
#[derive(Clone, Copy, Debug)]
struct Origin {
    /// The cell of the last guess, and the surplus before it. The root has none.
    guess: Option<(Cell, u16)>,
    /// The part of the whole tree that lies under the position, if the guesses in a cell have equal parts.
    part: f64,
}

/// A position with guesses that are still to be made.
#[derive(Clone, Debug)]
struct Branch {
    position: Masks,
    surplus: u16,
    cells: CellSet,
    digits: Mask,
    /// That of each guess.
    part: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Frontier {
    positions: Positions,
    /// A bit for each lane that has a position.
    pub busy: u64,
    /// How many candidates each must still lose to be a solution, as of the last sweep.
    pub surplus: [u16; LANES],
    choices: [u16; LANES],
    origins: [Origin; LANES],
    stack: Vec<Branch>,
    /// The part of the tree that has been searched, as `Origin::part` reckons it.
    pub searched: f64,
}

const ROOT: Origin = Origin { guess: None, part: 1.0 };

impl Frontier {
    pub fn new(root: &Masks) -> Self {
        let mut positions = Positions::new();
        positions.put(0, root);
        let (surplus, choices, origins) = ([u16::MAX; LANES], [0; LANES], [ROOT; LANES]);
        Self { positions, busy: 1, surplus, choices, origins, stack: Vec::new(), searched: 0.0 }
    }

    /// Whether no guess has been made.
    pub const fn is_at_root(&self) -> bool {
        self.origins[0].guess.is_none()
    }

    /// Whether every position has a lane.
    pub const fn is_narrow(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn position(&self, lane: usize) -> Masks {
        self.positions.get(lane)
    }

    /// Runs every propagator once on every lane, and closes the lanes that fail.
    #[inline(always)]
    pub fn sweep<S: Simd>(&mut self, simd: S, network: &mut Network<'_>, branching: &mut Branching) {
        let (width, mut failed) = (Vector::<S>::LEN, self.busy);
        for first in (0..LANES).step_by(width) {
            let mut survivors = Survivors(self.busy >> first & ((1 << width) - 1));
            if survivors.0 != 0 {
                let mut board = self.positions.board(simd, first);
                let (busy, missing) = (survivors.0, network.sweep(&mut board, &mut survivors));
                let survey = branching.survey(&board, &mut survivors);
                survey.surplus.store_slice(&mut self.surplus[first..first + width]);
                survey.choices.store_slice(&mut self.choices[first..first + width]);
                if let Some(places) = &mut branching.places {
                    mask::bits(busy ^ survivors.0).for_each(|lane| places.note_failure(missing[lane]));
                }
                failed ^= survivors.0 << first;
            }
        }
        for lane in mask::bits(failed) {
            self.note_impact(lane, 0, branching);
            self.close(lane);
        }
    }

    pub fn close(&mut self, lane: usize) {
        self.searched += self.origins[lane].part;
        self.busy &= !(1 << lane);
    }

    /// Makes the first guess in the lane itself, and stacks the others.
    #[inline(always)]
    pub fn branch<S: Simd>(&mut self, simd: S, lane: usize, branching: &mut Branching) {
        let (position, surplus) = (self.positions.get(lane), self.surplus[lane]);
        self.note_impact(lane, surplus, branching);
        let cell = Cell::ALL[usize::from(self.choices[lane])];
        let (cells, digits) = branching.choose(simd, &position, cell);
        let part = self.origins[lane].part / (mask::count(digits) * cells.len()) as f64;
        self.stack.push(Branch { position, surplus, cells, digits, part });
        self.guess(lane);
    }

    /// Gives the idle lanes the latest guesses on the stack.
    pub fn fill(&mut self) {
        for lane in mask::bits(!self.busy & ((1 << LANES) - 1)) {
            let Some(branch) = self.stack.last() else { break };
            self.positions.put(lane, &branch.position);
            self.guess(lane);
        }
    }

    /// Makes the next guess of the top branch in a lane that has its position.
    fn guess(&mut self, lane: usize) {
        let Some(Branch { surplus, cells, digits, part, .. }) = self.stack.last_mut() else { return };
        let (Some(cell), digit) = (cells.first(), mask::lowest(*digits)) else { return };
        self.positions.place(lane, cell, digit);
        (self.origins[lane], self.surplus[lane]) =
            (Origin { guess: Some((cell, *surplus)), part: *part }, *surplus);
        self.busy |= 1 << lane;
        if *digits != digit {
            *digits ^= digit;
        } else if *cells != cell.into() {
            cells.remove(cell);
        } else {
            self.stack.pop();
        }
    }

    fn note_impact(&self, lane: usize, surplus: u16, branching: &mut Branching) {
        if let Some((cell, before)) = self.origins[lane].guess {
            branching.note_impact(cell, before - surplus);
        }
    }
}
