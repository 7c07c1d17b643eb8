//! Learned clauses. A clause is a set of candidates of which every solution has one.
//!
//! They are stored bit-sliced, with a bit for each clause, so one pass over the cells finds all those that are down
//! to one cell. For the few thousand that are kept, that is faster than watched literals, and nothing has to be undone.

use std::sync::LazyLock;

use fearless_simd::{prelude::*, u64x8};

use super::cell_masks::Masks;
use super::mask;
use super::trail::{Reason, Trail};

/// How many clauses share a vector.
const BLOCK: usize = 512;

/// A bit for each clause of a block.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Bits([u64; BLOCK / 64]);

/// What a cell's candidates in `Clauses::position` mean for the clauses of a block.
#[derive(Clone, Copy, Debug, Default)]
struct CellState {
    /// The clauses that have some of them.
    some: Bits,
    /// The clauses that have all of them, and so are true.
    all: Bits,
}

#[derive(Clone, Debug)]
struct Block {
    /// For each cell and digit, the clauses that have that candidate.
    by_digit: Vec<[Bits; 9]>,
    states: Vec<CellState>,
    in_use: Bits,
}

#[derive(Clone, Copy, Debug, Default)]
struct Usage {
    /// How many levels its candidates were struck on when it was learned. At 0 it is never dropped.
    levels: u32,
    /// When it was learned or last explained a conflict, in clauses learned.
    used_at: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Clauses {
    clauses: Vec<Masks>,
    usage: Vec<Usage>,
    blocks: Vec<Block>,
    position: Masks,
    free: Vec<usize>,
    learned: u64,
}

/// The digits of each mask as indices, with the lowest repeated to make nine, so that a loop over them has no branch.
static DIGITS: LazyLock<Vec<[u8; 9]>> = LazyLock::new(|| {
    let index = |mask: u32, digit: usize| {
        if mask >> digit & 1 != 0 { digit as u8 } else { mask.trailing_zeros() as u8 % 9 }
    };
    (0..512).map(|mask| std::array::from_fn(|digit| index(mask, digit))).collect()
});

impl Clauses {
    pub const fn new() -> Self {
        Self {
            clauses: Vec::new(),
            usage: Vec::new(),
            blocks: Vec::new(),
            position: Masks::EMPTY,
            free: Vec::new(),
            learned: 0,
        }
    }

    #[inline(always)]
    pub fn blocks(&self) -> usize {
        self.blocks.len()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> &Masks {
        &self.clauses[index]
    }

    #[inline(always)]
    pub fn mark_used(&mut self, index: usize) {
        self.usage[index].used_at = self.learned;
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, clause: &Masks, levels: u32) -> usize {
        let index = self.free.pop().unwrap_or_else(|| self.grow());
        // A slot keeps the bits of the clause that it last had.
        let flips = clause.load(simd) ^ self.clauses[index].load(simd);
        let (cells, flips, block, bit) =
            (flips.cells(), flips.store(), &mut self.blocks[index / BLOCK], index % BLOCK);
        for cell in cells {
            for (digit, bits) in block.by_digit[cell.index()].iter_mut().enumerate() {
                bits.0[bit / 64] ^= u64::from(flips[cell] >> digit & 1) << (bit % 64);
            }
            let state = &mut block.states[cell.index()];
            state.some.set(bit, self.position[cell] & clause[cell] != 0);
            state.all.set(bit, self.position[cell] & !clause[cell] == 0);
        }
        block.in_use.set(bit, true);
        self.learned += 1;
        (self.clauses[index], self.usage[index]) = (*clause, Usage { levels, used_at: self.learned });
        index
    }

    /// Lists the clauses that are not yet true and have candidates in at most one cell. No cell may be empty.
    #[inline(always)]
    pub fn find_units<S: Simd>(&mut self, simd: S, position: &Masks, units: &mut Vec<usize>) {
        let changed = (position.load(simd) ^ self.position.load(simd)).cells();
        self.position = *position;
        let (none, digits) = (u64x8::splat(simd, 0), &DIGITS[..512]);
        for (number, block) in self.blocks.iter_mut().enumerate() {
            for cell in changed {
                let (by_digit, mut some, mut all) = (&block.by_digit[cell.index()], none, !none);
                for &digit in &digits[usize::from(position[cell] & mask::ALL)] {
                    let clauses = by_digit[usize::from(digit)].load(simd);
                    (some, all) = (some | clauses, all & clauses);
                }
                block.states[cell.index()] =
                    CellState { some: Bits(some.to_array()), all: Bits(all.to_array()) };
            }
            let (mut once, mut twice, mut satisfied) = (none, none, none);
            for state in &block.states {
                twice |= once & state.some.load(simd);
                once |= state.some.load(simd);
                satisfied |= state.all.load(simd);
            }
            let found = block.in_use.load(simd) & !(twice | satisfied);
            for word in mask::bits(found.simd_ne(0).to_bitmask()) {
                units.extend(mask::bits(found[word]).map(|bit| number * BLOCK + word * 64 + bit));
            }
        }
    }

    /// If that many blocks are full, drops the quarter of the clauses that are longest and least used.
    #[inline(always)]
    pub fn make_room(&mut self, blocks: usize, trail: &Trail) {
        if self.free.is_empty() && self.blocks.len() >= blocks && self.clauses.len().is_multiple_of(BLOCK) {
            self.drop_least_useful(trail);
        }
    }

    #[cold]
    fn drop_least_useful(&mut self, trail: &Trail) {
        let cost = |usage: &Usage| u64::from(usage.levels).pow(2) * (self.learned - usage.used_at + 100);
        let mut costs: Vec<(u64, usize)> = self.usage.iter().map(cost).zip(0..).collect();
        for step in &trail.steps[trail.end_of(0) + 1..] {
            if let Reason::Clause(index) = step.reason {
                costs[index].0 = 0;
            }
        }
        costs.sort_unstable();
        for &(_, index) in costs[costs.len() * 3 / 4..].iter().filter(|(cost, _)| *cost > 0) {
            self.blocks[index / BLOCK].in_use.set(index % BLOCK, false);
            self.free.push(index);
        }
    }

    fn grow(&mut self) -> usize {
        if self.clauses.len().is_multiple_of(BLOCK) {
            let (by_digit, states) = (vec![Default::default(); 81], vec![CellState::default(); 81]);
            self.blocks.push(Block { by_digit, states, in_use: Bits::default() });
        }
        self.clauses.push(Masks::EMPTY);
        self.usage.push(Usage::default());
        self.clauses.len() - 1
    }
}

impl Bits {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u64x8<S> {
        u64x8::from_slice(simd, &self.0)
    }

    #[inline(always)]
    fn set(&mut self, bit: usize, value: bool) {
        self.0[bit / 64] = self.0[bit / 64] & !(1 << (bit % 64)) | u64::from(value) << (bit % 64);
    }
}
