use nonet_board::{CellSet, Grid};

use crate::Solver;

/// A grid with one solution, and the order in which to try removing its clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thinning<'a> {
    grid: Grid,
    groups: &'a [CellSet],
    min_clues: usize,
}

impl<'a> Thinning<'a> {
    /// Tries to blank each of `groups` in turn. The cells of a group go or stay together.
    pub const fn new(grid: Grid, groups: &'a [CellSet]) -> Self {
        Self { grid, groups, min_clues: 0 }
    }

    /// Keeps any group whose removal would leave fewer clues than this.
    #[must_use]
    pub const fn min_clues(self, min_clues: usize) -> Self {
        Self { min_clues, ..self }
    }
}

impl Solver {
    /// For each grid, removes each group of clues in turn if only one solution remains without it.
    ///
    /// A grid must have one solution to begin with.
    pub fn minimize_batch(self, thinnings: &[Thinning<'_>]) -> Vec<Grid> {
        let thin = |thinning: &Thinning<'_>| {
            thinning.groups.iter().fold(thinning.grid, |grid, &group| {
                let kept = grid.filled() - group;
                let thinner = grid.restricted_to(kept);
                if kept.len() >= thinning.min_clues && self.count(&thinner, 2) == 1 { thinner } else { grid }
            })
        };
        thinnings.iter().map(thin).collect()
    }
}
