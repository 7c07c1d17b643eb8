//! Learned clauses. A clause is a set of candidates of which every solution has one.
//!
//! They are stored bit-sliced, with a bit for each clause, so one pass over the cells finds all those that are down
//! to one cell. For the few thousand that are kept, that is faster than watched literals.

use std::sync::LazyLock;

use fearless_simd::{prelude::*, u64x8};
use nonet_board::ByCell;

use super::trail::{Reason, Trail};
use crate::variant::cell_masks::{Masks, Vectors};
use crate::variant::mask;

/// How many clauses share a vector.
const BLOCK: usize = 512;

/// Fewer clauses than this are tested one by one, and no block is made for them.
const FEW: usize = 48;

/// A bit for each clause of a block.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Bits([u64; BLOCK / 64]);

#[derive(Clone, Debug)]
struct Block {
    /// For each cell and digit, the clauses that have that candidate.
    by_digit: ByCell<[Bits; 9]>,
    /// For each cell, the clauses that have one of its candidates in `Clauses::position`.
    by_cell: ByCell<Bits>,
    in_use: Bits,
    /// The clauses that have been down to one cell since the search last went back past them. They are true.
    listed: Bits,
}

#[derive(Clone, Copy, Debug, Default)]
struct Usage {
    /// The cube of the number of levels that it was learned over, times its cells. At 0 it is never dropped.
    size: u64,
    /// When it was learned or last explained a conflict, in clauses learned.
    used_at: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Clauses {
    clauses: Vec<Masks>,
    usage: Vec<Usage>,
    blocks: Vec<Block>,
    position: Masks,
    /// The clauses that are `listed`, each with the level on which it was.
    listed: Vec<(usize, usize)>,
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
            listed: Vec::new(),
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
        let index = self.free.pop().unwrap_or_else(|| self.grow(simd));
        if !self.blocks.is_empty() {
            let flips = clause.load(simd) ^ self.clauses[index].load(simd);
            self.blocks[index / BLOCK].put(index % BLOCK, clause, flips, &self.position);
        }
        self.learned += 1;
        let size = u64::from(levels).pow(3) * clause.load(simd).cells().len() as u64;
        (self.clauses[index], self.usage[index]) = (*clause, Usage { size, used_at: self.learned });
        index
    }

    /// Lists the clauses that have candidates in at most one cell, and may not be true yet. No cell may be empty.
    #[inline(always)]
    pub fn find_units<S: Simd>(&mut self, simd: S, position: &Masks, level: usize, units: &mut Vec<usize>) {
        if self.blocks.is_empty() {
            let position = position.load(simd);
            for (index, clause) in self.clauses.iter().enumerate() {
                if !(position - clause.load(simd)).any_empty()
                    && (position & clause.load(simd)).cells().len() <= 1
                {
                    units.push(index);
                }
            }
            return;
        }
        let changed = (position.load(simd) ^ self.position.load(simd)).cells();
        self.position = *position;
        let (none, table) = (u64x8::splat(simd, 0), &DIGITS[..512]);
        for cell in changed {
            let digits = table[usize::from(position[cell] & mask::ALL)];
            for block in &mut self.blocks {
                let (by_digit, mut live) = (&block.by_digit[cell], none);
                for digit in digits {
                    live |= by_digit[usize::from(digit)].load(simd);
                }
                block.by_cell[cell] = Bits(live.to_array());
            }
        }
        for (number, block) in self.blocks.iter_mut().enumerate() {
            let (mut once, mut twice) = (none, none);
            for live in block.by_cell.values() {
                twice |= once & live.load(simd);
                once |= live.load(simd);
            }
            let found = block.in_use.load(simd) & !(twice | block.listed.load(simd));
            block.listed = Bits((block.listed.load(simd) | found).to_array());
            for word in mask::bits(found.simd_ne(0).to_bitmask()) {
                for index in mask::bits(found[word]).map(|bit| number * BLOCK + word * 64 + bit) {
                    units.push(index);
                    self.listed.push((index, level));
                }
            }
        }
    }

    #[inline(always)]
    pub fn back_to(&mut self, level: usize) {
        while let Some((index, _)) = self.listed.pop_if(|&mut (_, listed_on)| listed_on > level) {
            self.blocks[index / BLOCK].listed.set(index % BLOCK, false);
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
        let cost = |usage: &Usage| usage.size.saturating_mul(self.learned - usage.used_at + 1000);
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

    #[inline(always)]
    fn grow<S: Simd>(&mut self, simd: S) -> usize {
        if self.clauses.len() >= (self.blocks.len() * BLOCK).max(FEW) {
            let first = self.blocks.len() * BLOCK;
            self.blocks.push(Block::new());
            for (index, clause) in self.clauses.iter().enumerate().skip(first) {
                self.blocks[0].put(index, clause, clause.load(simd), &self.position);
            }
        }
        self.clauses.push(Masks::EMPTY);
        self.usage.push(Usage::default());
        self.clauses.len() - 1
    }
}

impl Block {
    fn new() -> Self {
        let none = Bits::default();
        Self { by_digit: ByCell::splat([none; 9]), by_cell: ByCell::splat(none), in_use: none, listed: none }
    }

    /// A slot keeps the bits of the clause that it last had, and `flips` are those that differ.
    #[inline(always)]
    fn put<S: Simd>(&mut self, bit: usize, clause: &Masks, flips: Vectors<S>, position: &Masks) {
        let (cells, flips) = (flips.cells(), flips.store());
        for cell in cells {
            let word = u64::from(flips[cell]).rotate_left(bit as u32);
            for (digit, bits) in (0..).zip(&mut self.by_digit[cell]) {
                bits.0[bit / 64] ^= word.rotate_right(digit) & 1 << (bit % 64);
            }
            self.by_cell[cell].set(bit, position[cell] & clause[cell] != 0);
        }
        self.in_use.set(bit, true);
        self.listed.set(bit, false);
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
