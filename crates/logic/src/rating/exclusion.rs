//! Aligned exclusion, as the scale takes it.

use super::Move;
use crate::pattern::{CONTINUE, Pattern, STOP};
use crate::scan::Scope;
use crate::techniques::aligned;
use crate::{Position, Rule};

pub(super) fn pair(position: &Position, scope: Scope) -> Option<Move> {
    let mut first = None;
    let _ = aligned::pairs(position, scope.cells, &mut |pair| {
        first = Some(Move::of(Rule::AlignedPairExclusion, pair.conclusion(position)));
        STOP
    });
    first
}

/// One cell of the three must have at most three candidates, and see another.
pub(super) fn triple(position: &Position, scope: Scope) -> Option<Move> {
    let mut first = None;
    let _ = aligned::triples(position, scope.cells, &mut |triple| {
        if !triple
            .base
            .iter()
            .any(|cell| position.at(cell).len() <= 3 && cell.peers().intersects(triple.base))
        {
            return CONTINUE;
        }
        first = Some(Move::of(Rule::AlignedTripleExclusion, triple.conclusion(position)));
        STOP
    });
    first
}
