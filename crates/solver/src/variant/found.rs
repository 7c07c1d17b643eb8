//! The solutions that a search has found.

use super::cell_masks::Masks;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Found {
    pub count: u64,
    pub first_two: [Option<Masks>; 2],
}

impl Found {
    pub fn add(&mut self, solution: impl FnOnce() -> Masks) {
        if self.count < 2 {
            self.first_two[self.count as usize] = Some(solution());
        }
        self.count += 1;
    }
}
