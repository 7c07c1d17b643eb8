//! Where a search in the lanes starts, and what holds in all its nodes.

use fearless_simd::{prelude::*, u32x4};
use nonet_board::{Candidate, Grid};

use super::Engine;
use super::layout::{BOARD, wide};
use super::node::{Node, values_of};
use super::placed::Placed;

pub(crate) struct Root {
    pub(super) placed: Placed,
    /// One candidate of an open cell that is ruled out. That is much cheaper than marks.
    pub(super) struck: Option<Candidate>,
    pub(super) marks: Option<Box<Marks>>,
}

/// Pencil marks that rule out more than the placed digits do.
pub(super) struct Marks {
    node: Node,
    /// For each three digits, a bit for those that a cell lacks, in place of its value. A kernel loads these as it
    /// does nodes.
    lacking: [Placed; 3],
}

impl Root {
    pub(super) const fn new() -> Self {
        Self { placed: Placed::EMPTY, struck: None, marks: None }
    }

    #[inline]
    pub(crate) fn set_grid(&mut self, grid: &Grid, struck: Option<Candidate>) {
        (self.placed, self.struck, self.marks) = (Placed::new(grid.values()), struck, None);
    }

    #[inline(always)]
    pub(super) fn from_node<S: Simd>(simd: S, node: &Node) -> Self {
        let blanks = node.0.iter().fold(u128::MAX, |cells, &places| cells & wide(places));
        let is_grid = blanks | wide(*node.candidates(simd).exactly_one()) == wide(BOARD);
        let mut root = Self { placed: Placed::new(&node.singles(simd)), ..Self::new() };
        if !is_grid {
            let marks = root.marks.insert(Box::new(Marks { node: *node, lacking: [Placed::EMPTY; 3] }));
            for (lacking, three) in marks.lacking.iter_mut().zip(node.0.as_chunks::<3>().0) {
                let mut binary = [u32x4::splat(simd, 0); 4];
                for (cells, &places) in binary.iter_mut().zip(three) {
                    *cells = !u32x4::simd_from(simd, places);
                }
                *lacking = Placed::new(&values_of(simd, binary));
            }
        }
        root
    }

    /// [`Marks::lacking`], for the three digits of this index.
    #[inline(always)]
    pub(super) fn lacking(&self, three: usize) -> &Placed {
        self.marks.as_ref().map_or(&Placed::EMPTY, |marks| &marks.lacking[three])
    }

    /// A node of the search, for the packed kernel.
    pub(super) fn node(&self, engine: Engine, placed: &Placed) -> Node {
        let mut node = engine.node(&placed.values());
        if let Some(struck) = self.struck {
            node = node.without(struck.into());
        }
        if let Some(marks) = &self.marks {
            for (places, allowed) in node.0.as_flattened_mut().iter_mut().zip(marks.node.0.as_flattened()) {
                *places &= allowed;
            }
        }
        node
    }
}
