//! The best proof found so far for each conclusion, and the complexity above which proofs are discarded.

use super::graph::{Graph, Id, Literal};
use super::length;
use super::unit::Unit;
use crate::argument::Span;

/// Which proofs a search gives.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Keep {
    /// The best one, if its complexity is no more than this.
    Best(u32),
    /// The best for each conclusion, if it scores no more than the best of all, or has at most this complexity.
    Within(u32),
}

impl Keep {
    pub(crate) const ALL: Self = Self::Within(u32::MAX);
}

/// The cases that a proof goes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Basis {
    /// This candidate is on or off.
    EitherWay(Id),
    /// One of this unit's candidates is on.
    Unit(Unit),
    /// The conclusion's opposite leads to a clash.
    Contradiction,
}

impl Basis {
    /// The candidates of its unit, if it has one.
    pub(super) fn members(self, graph: &Graph) -> &[Id] {
        match self {
            Self::Unit(unit) => graph.members(unit),
            _ => &[],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Finding {
    pub(super) conclusion: Literal,
    pub(super) basis: Basis,
    pub(crate) complexity: u32,
    /// How many findings came before.
    order: u32,
}

impl Finding {
    fn rank(&self) -> (u32, u32, u32) {
        let kind = match self.basis {
            Basis::EitherWay(_) => 0,
            Basis::Unit(unit) if matches!(unit.span(), Span::Cell(_)) => 1,
            Basis::Unit(_) => 2,
            Basis::Contradiction => 3,
        };
        (self.complexity, kind, self.order)
    }

    /// Whether the cases are the candidates of one cell.
    pub(crate) fn is_from_cell(&self) -> bool {
        matches!(self.basis, Basis::Unit(unit) if matches!(unit.span(), Span::Cell(_)))
    }
}

#[derive(Debug)]
pub(super) struct Findings {
    keep: Keep,
    ceiling: u32,
    /// By the index of the conclusion.
    best: Vec<Option<Finding>>,
    offered: u32,
}

impl Findings {
    pub(super) fn new(keep: Keep, candidates: usize) -> Self {
        let ceiling = if let Keep::Best(ceiling) = keep { ceiling } else { u32::MAX };
        Self { keep, ceiling, best: vec![None; 2 * candidates], offered: 0 }
    }

    /// The greatest complexity at which a proof of `conclusion` could be kept.
    #[inline]
    pub(super) fn ceiling_for(&self, conclusion: Literal) -> u32 {
        self.best[conclusion.index()].map_or(self.ceiling, |known| known.complexity.min(self.ceiling))
    }

    pub(super) fn offer(&mut self, conclusion: Literal, basis: Basis, complexity: u32) {
        let finding = Finding { conclusion, basis, complexity, order: self.offered };
        self.offered += 1;
        let best = &mut self.best[conclusion.index()];
        if best.is_none_or(|known| finding.rank() < known.rank()) {
            *best = Some(finding);
        }
        self.ceiling = self.ceiling.min(match self.keep {
            Keep::Best(_) => complexity,
            Keep::Within(allowed) if complexity <= allowed => allowed,
            Keep::Within(_) => length::round_up(complexity),
        });
    }

    /// What was kept, the best first.
    pub(super) fn into_sorted(self) -> Vec<Finding> {
        let mut findings: Vec<Finding> =
            self.best.into_iter().flatten().filter(|finding| finding.complexity <= self.ceiling).collect();
        findings.sort_by_cached_key(Finding::rank);
        if let Keep::Best(_) = self.keep {
            findings.truncate(1);
        }
        findings
    }
}
