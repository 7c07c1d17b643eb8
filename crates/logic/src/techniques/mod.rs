//! One module for each family of techniques.

pub(crate) mod aligned;
pub(crate) mod bug;
pub(crate) mod deadly;
pub(crate) mod escape;
pub(crate) mod fish;
pub(crate) mod intersection;
pub(crate) mod single;
pub(crate) mod subset;
pub(crate) mod unique;
pub(crate) mod wing;

use crate::budget::Budget;
use crate::pattern::{CONTINUE, Flow, Pattern};
use crate::{Position, Technique};

type Visit<'a> = dyn FnMut(&dyn Pattern) -> Flow + 'a;

/// Lets a visitor of any pattern serve the finder of one.
fn each<P: Pattern>(visit: &mut Visit<'_>) -> impl FnMut(P) -> Flow {
    |pattern| visit(&pattern)
}

/// Hands each instance of `technique` to `visit`.
pub(crate) fn search(
    technique: Technique,
    position: &Position,
    budget: &mut Budget,
    visit: &mut Visit<'_>,
) -> Flow {
    use Technique as T;

    budget.spend(1)?;
    match technique {
        T::FullHouse => single::full_houses(position, &mut each(visit)),
        T::HiddenSingle => single::hidden(position, &mut each(visit)),
        T::NakedSingle => single::naked(position, &mut each(visit)),
        T::Pointing => intersection::pointing(position, &mut each(visit)),
        T::Claiming => intersection::claiming(position, &mut each(visit)),
        T::NakedPair => subset::naked(position, 2, &mut each(visit)),
        T::NakedTriple => subset::naked(position, 3, &mut each(visit)),
        T::NakedQuad => subset::naked(position, 4, &mut each(visit)),
        T::HiddenPair => subset::hidden(position, 2, &mut each(visit)),
        T::HiddenTriple => subset::hidden(position, 3, &mut each(visit)),
        T::HiddenQuad => subset::hidden(position, 4, &mut each(visit)),
        T::XWing => fish::basic(position, 2, &mut each(visit)),
        T::Swordfish => fish::basic(position, 3, &mut each(visit)),
        T::Jellyfish => fish::basic(position, 4, &mut each(visit)),
        T::XyWing => wing::xy(position, &mut each(visit)),
        T::XyzWing => wing::xyz(position, &mut each(visit)),
        T::UniqueRectangle => {
            unique::rectangles(position, &mut each(visit))?;
            unique::diagonals(position, &mut each(visit))
        }
        T::UniqueLoop => unique::loops(position, &mut each(visit)),
        T::Bug => bug::find(position, &mut each(visit)),
        T::AlignedPairExclusion => aligned::pairs(position, &mut each(visit)),
        T::AlignedTripleExclusion => aligned::triples(position, &mut each(visit)),
        T::Nishio | T::ForcingChain | T::DynamicChain | T::NestedChain => CONTINUE,
        _ => CONTINUE,
    }
}
