//! The solutions that a search has found.

use super::cell_masks::Masks;

#[derive(Clone, Copy, Debug)]
pub(super) struct Found {
    pub count: u64,
    pub first_two: [Option<Masks>; 2],
    /// The candidates that are in any of them.
    pub candidates: Masks,
}

impl Found {
    pub const NONE: Self = Self { count: 0, first_two: [None; 2], candidates: Masks::EMPTY };

    pub fn add(&mut self, solution: &Masks) {
        if self.count < 2 {
            self.first_two[self.count as usize] = Some(*solution);
        }
        self.count += 1;
        self.candidates = Masks::from_fn(|cell| self.candidates[cell] | solution[cell]);
    }
}
