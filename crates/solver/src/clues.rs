use nonet_board::{Candidates, Grid};

use crate::engine::{Engine, Node, Root};

/// What a search can start from: a [`Grid`] or [`Candidates`]. No other type can implement it.
pub trait Clues: sealed::Sealed {}

impl Clues for Grid {}
impl Clues for Candidates {}

/// A list of either kind of clues. The engine takes this and not a type parameter, so that it is compiled once,
/// here, and not again in every caller.
#[derive(Clone, Copy, Debug)]
pub enum ClueList<'a> {
    Grids(&'a [Grid]),
    Marks(&'a [Candidates]),
}

impl ClueList<'_> {
    pub(crate) const fn len(self) -> usize {
        match self {
            Self::Grids(grids) => grids.len(),
            Self::Marks(marks) => marks.len(),
        }
    }

    #[inline]
    pub(crate) fn load(self, engine: Engine, index: usize, root: &mut Root) {
        match self {
            Self::Grids(grids) => root.set_grid(&grids[index], None),
            Self::Marks(marks) => *root = engine.root(&Node::from_marks(&marks[index])),
        }
    }

    pub(crate) fn root(self, engine: Engine, index: usize) -> Node {
        match self {
            Self::Grids(grids) => engine.node(grids[index].values()),
            Self::Marks(marks) => Node::from_marks(&marks[index]),
        }
    }
}

mod sealed {
    use super::{Candidates, ClueList, Grid};

    pub trait Sealed: Sized {
        fn list(clues: &[Self]) -> ClueList<'_>;
    }

    impl Sealed for Grid {
        fn list(clues: &[Self]) -> ClueList<'_> {
            ClueList::Grids(clues)
        }
    }

    impl Sealed for Candidates {
        fn list(clues: &[Self]) -> ClueList<'_> {
            ClueList::Marks(clues)
        }
    }
}
