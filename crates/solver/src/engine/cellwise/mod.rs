//! The kernel for a few nodes: a vector for each cell, and in it a 16-bit word of candidates for each node.
//!
//! A round costs more for each node than the sliced kernel's, but it takes only 8, 16 or 32 nodes to fill.

mod choice;
mod convert;
mod rules;

use std::ops::Range;

use fearless_simd::prelude::*;
use nonet_board::Candidate;

use super::guess::Order;
use super::placed::Placed;
use super::report::Report;
use super::vector::{Vector, Words};

/// Rounds go on while more than this percentage of the lanes are moving.
const MOVING_PERCENT: usize = 40;

const ALL_DIGITS: u16 = 511;

pub(super) struct Cellwise<W> {
    /// By row and column, a bit for each candidate.
    cells: [[W; 9]; 9],
    /// Each cell's digit if the last round saw it as a single, and otherwise none.
    own: [[W; 9]; 9],
    /// While guesses are chosen, 1 where a cell may be chosen.
    eligible: [[W; 9]; 9],
    /// While guesses are chosen, the open cells of each triad: by row and stack, and by band and column.
    across: [[W; 3]; 9],
    down: [[W; 9]; 3],
    /// By band and stack, the digits that are singles there.
    singles: [[W; 3]; 3],
}

impl<W: Copy> Cellwise<W> {
    pub fn new(zero: W) -> Box<Self> {
        let cells = [[zero; 9]; 9];
        Box::new(Self {
            cells,
            own: cells,
            eligible: cells,
            singles: [[zero; 3]; 3],
            across: [[zero; 3]; 9],
            down: [[zero; 9]; 3],
        })
    }

    /// Rules a candidate out in a loaded node.
    #[inline(always)]
    pub fn strike<S: Simd>(&mut self, lane: usize, Candidate { cell, digit }: Candidate)
    where
        W: SimdInt<S, Element = u16>,
    {
        self.cells.as_flattened_mut()[cell.index()][lane] &= !(1 << digit.index());
    }

    /// Runs rounds on the loaded nodes until most of the `lanes` have stopped moving.
    #[inline(always)]
    pub fn advance<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        nodes: &mut [Placed],
        lanes: Range<usize>,
        order: Order,
        report: &mut Report,
    ) where
        W: Words<S, V>,
    {
        let (first, nodes, lanes) = (lanes.start, &mut nodes[lanes.start..], lanes.len());
        let mut alive = u64::MAX >> (64 - lanes);
        let progress = loop {
            let progress = self.round(simd);
            alive &= !progress.dead;
            if (alive & progress.moving).count_ones() as usize * 100 <= lanes * MOVING_PERCENT {
                break progress;
            }
        };
        let choice = self.choose_cells(simd, order);
        alive &= !choice.dead;
        self.store::<S, V>(simd, nodes);
        for (lane, node) in nodes[..W::LEN].iter_mut().enumerate() {
            let cell = choice.cells[lane];
            node.set_guess(cell, self.cells.as_flattened()[usize::from(cell)][lane]);
        }

        // A full grid is checked by a round that finds nothing new.
        let at_rest = alive & !(progress.has_naked | progress.moving & progress.full);
        let (solved, stalled) = (at_rest & progress.full, at_rest & !progress.full);
        report.guessed.insert_all(first, stalled & choice.found);
        report.stalled.insert_all(first, stalled & !choice.found);
        report.solved.insert_all(first, solved);
        report.ended.insert_all(first, solved | !alive & u64::MAX >> (64 - lanes));
    }
}
