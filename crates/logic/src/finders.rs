//! Which function finds each technique.

use nonet_board::{DigitSet, HouseSet};

use crate::budget::Budget;
use crate::flow::{CONTINUE, Flow, STOP};
use crate::pattern::Pattern;
use crate::scan::Scope;
use crate::techniques::aic::Kind;
use crate::techniques::complex_fish::Shape;
use crate::techniques::finned_fish::Body;
use crate::techniques::rule_of_45::Reach;
use crate::techniques::{
    aic, aligned, als, als_aic, avoidable_rectangle, bug, colouring, common_peer, complex_fish,
    confined_digit, constraint_chain, death_blossom, empty_rectangle, exocet, finned_fish, fish,
    hidden_rectangle, intersection, leftovers, msls, one_constraint, remote_pair, required_digit, rule_of_45,
    single, sk_loop, subset, sue_de_coq, tridagon, turbot, unique_rectangle, w_wing, wing, wxyz_wing,
};
use crate::variant::board::Board;
use crate::{Position, Technique, TechniqueSet, forcing, trial};

type Visit<'a> = dyn FnMut(&dyn Pattern) -> Flow + 'a;

/// Lets a visitor of any pattern serve the finder of one.
fn each<P: Pattern>(visit: &mut Visit<'_>) -> impl FnMut(P) -> Flow {
    |pattern| visit(&pattern)
}

/// Finds the first pattern of the earliest of `techniques` that has any, lets `read` see it, and then applies it.
///
/// `None` if there is none, or the budget has run out.
pub(crate) fn apply_first<T>(
    techniques: TechniqueSet,
    position: &mut Position,
    budget: &mut Budget,
    mut read: impl FnMut(Technique, &dyn Pattern, &Position) -> T,
) -> Option<T> {
    for technique in (techniques & position.techniques()).iter() {
        let mut found = None;
        let _ = search(technique, position, budget, &mut |pattern| {
            found = Some((pattern.conclusion(position), read(technique, pattern, position)));
            STOP
        });
        if budget.is_exhausted() {
            return None;
        }
        if let Some((conclusion, reading)) = found {
            conclusion.apply_to(position);
            return Some(reading);
        }
    }
    None
}

/// Hands each instance of `technique` to `visit`.
pub(crate) fn search(
    technique: Technique,
    position: &Position,
    budget: &mut Budget,
    visit: &mut Visit<'_>,
) -> Flow {
    search_changed(technique, position, Scope::ALL, budget, visit)
}

/// As [`search`], but it may pass over those that it would have found before the `changed` part of the board changed.
pub(crate) fn search_changed(
    technique: Technique,
    position: &Position,
    changed: Scope,
    budget: &mut Budget,
    visit: &mut Visit<'_>,
) -> Flow {
    if !position.techniques().contains(technique) {
        return CONTINUE;
    }
    budget.spend(1)?;
    match position.board() {
        Some(board) => search_variant(technique, position, board, changed, budget, visit),
        None => search_classic(technique, position, budget, visit),
    }
}

/// The techniques of variants, and those whose classic finders go by the numbers of the classic houses.
fn search_variant(
    technique: Technique,
    position: &Position,
    board: &Board,
    changed: Scope,
    budget: &mut Budget,
    visit: &mut Visit<'_>,
) -> Flow {
    use Technique as T;

    let geometry = &board.geometry;
    match technique {
        T::FullHouse => single::full_houses_anywhere(position, &mut each(visit)),
        T::HiddenSingle => single::last_places_anywhere(position, &mut each(visit)),
        T::Pointing => common_peer::overlaps(position, geometry.regions(), changed, &mut each(visit)),
        T::Claiming => common_peer::overlaps(position, geometry.lines(), changed, &mut each(visit)),
        T::CommonPeer => common_peer::find(position, &geometry.houses, changed, &mut each(visit)),
        T::NakedPair => subset::naked_anywhere(position, 2, changed.cells, &mut each(visit)),
        T::NakedTriple => subset::naked_anywhere(position, 3, changed.cells, &mut each(visit)),
        T::NakedQuad => subset::naked_anywhere(position, 4, changed.cells, &mut each(visit)),
        T::HiddenPair => subset::hidden_anywhere(position, 2, changed.cells, &mut each(visit)),
        T::HiddenTriple => subset::hidden_anywhere(position, 3, changed.cells, &mut each(visit)),
        T::HiddenQuad => subset::hidden_anywhere(position, 4, changed.cells, &mut each(visit)),
        T::XWing => fish::basic(position, changed.digits, 2, &mut each(visit)),
        T::Swordfish => fish::basic(position, changed.digits, 3, &mut each(visit)),
        T::RequiredDigit => required_digit::find(position, board, changed.cells, budget, &mut each(visit)),
        T::ConfinedDigit => confined_digit::find(position, board, changed.cells, budget, &mut each(visit)),
        T::InnieOutie => {
            rule_of_45::find(position, board, Reach::OneCell, changed.cells, budget, &mut each(visit))
        }
        T::RuleOf45 => {
            rule_of_45::find(position, board, Reach::FewCells, changed.cells, budget, &mut each(visit))
        }
        T::HiddenCage => {
            rule_of_45::find(position, board, Reach::HiddenCage, changed.cells, budget, &mut each(visit))
        }
        T::Extended45 => {
            rule_of_45::find(position, board, Reach::Extended, changed.cells, budget, &mut each(visit))
        }
        T::Leftovers => leftovers::find(position, board, changed.cells, &mut each(visit)),
        T::ConstraintChain => constraint_chain::find(position, board, budget, &mut each(visit)),
        T::Clash => trial::search::clashes(position, board, budget, visit),
        T::Contradiction => trial::search::contradictions(position, board, budget, visit),
        T::NestedContradiction => trial::search::nested(position, board, budget, visit),
        _ if technique.is_variant() => {
            one_constraint::find(position, board, technique, budget, &mut each(visit))
        }
        _ => search_classic(technique, position, budget, visit),
    }
}

fn search_classic(
    technique: Technique,
    position: &Position,
    budget: &mut Budget,
    visit: &mut Visit<'_>,
) -> Flow {
    use Technique as T;

    match technique {
        T::FullHouse => single::full_houses(position, &mut each(visit)),
        T::HiddenSingle => single::last_places(position, HouseSet::ALL, &mut each(visit)),
        T::NakedSingle => single::naked(position, &mut each(visit)),
        T::Pointing => intersection::pointing(position, DigitSet::ALL, &mut each(visit)),
        T::Claiming => intersection::claiming(position, DigitSet::ALL, &mut each(visit)),
        T::NakedPair => subset::naked(position, HouseSet::ALL, 2, &mut each(visit)),
        T::NakedTriple => subset::naked(position, HouseSet::ALL, 3, &mut each(visit)),
        T::NakedQuad => subset::naked(position, HouseSet::ALL, 4, &mut each(visit)),
        T::HiddenPair => subset::hidden(position, HouseSet::ALL, 2, &mut each(visit)),
        T::HiddenTriple => subset::hidden(position, HouseSet::ALL, 3, &mut each(visit)),
        T::HiddenQuad => subset::hidden(position, HouseSet::ALL, 4, &mut each(visit)),
        T::XWing => fish::basic(position, DigitSet::ALL, 2, &mut each(visit)),
        T::Swordfish => fish::basic(position, DigitSet::ALL, 3, &mut each(visit)),
        T::Jellyfish => fish::basic(position, DigitSet::ALL, 4, &mut each(visit)),
        T::XyWing => wing::xy(position, &mut each(visit)),
        T::XyzWing => wing::xyz(position, &mut each(visit)),
        T::UniqueRectangle => {
            unique_rectangle::rectangles(position, &mut each(visit))?;
            unique_rectangle::diagonals(position, &mut each(visit))
        }
        T::UniqueLoop => unique_rectangle::loops(position, &mut each(visit)),
        T::Bug => bug::find(position, &mut each(visit)),
        T::RemotePair => remote_pair::find(position, &mut each(visit)),
        T::Skyscraper => turbot::skyscrapers(position, &mut each(visit)),
        T::TwoStringKite => turbot::kites(position, &mut each(visit)),
        T::TurbotFish => turbot::any(position, &mut each(visit)),
        T::EmptyRectangle => empty_rectangle::find(position, &mut each(visit)),
        T::WWing => w_wing::find(position, &mut each(visit)),
        T::HiddenRectangle => hidden_rectangle::find(position, &mut each(visit)),
        T::AvoidableRectangle => avoidable_rectangle::find(position, &mut each(visit)),
        T::FinnedXWing => finned_fish::find(position, 2, Body::Whole, &mut each(visit)),
        T::FinnedSwordfish => finned_fish::find(position, 3, Body::Whole, &mut each(visit)),
        T::FinnedJellyfish => finned_fish::find(position, 4, Body::Whole, &mut each(visit)),
        T::SashimiXWing => finned_fish::find(position, 2, Body::Sashimi, &mut each(visit)),
        T::SashimiSwordfish => finned_fish::find(position, 3, Body::Sashimi, &mut each(visit)),
        T::SashimiJellyfish => finned_fish::find(position, 4, Body::Sashimi, &mut each(visit)),
        T::SimpleColouring => colouring::simple(position, &mut each(visit)),
        T::MultiColouring => colouring::multi(position, &mut each(visit)),
        T::XChain => aic::find(position, Kind::X, budget, &mut each(visit)),
        T::XyChain => aic::find(position, Kind::Xy, budget, &mut each(visit)),
        T::Aic => aic::find(position, Kind::Mixed, budget, &mut each(visit)),
        T::GroupedAic => aic::find(position, Kind::Grouped, budget, &mut each(visit)),
        T::SueDeCoq => sue_de_coq::find(position, &mut each(visit)),
        T::AlsXz => als::find(position, 2..=2, budget, &mut each(visit)),
        T::AlsXyWing => als::find(position, 3..=3, budget, &mut each(visit)),
        T::AlsChain => als::find(position, 4..=als::LONGEST, budget, &mut each(visit)),
        T::AlignedPairExclusion => aligned::pairs(position, &mut each(visit)),
        T::AlignedTripleExclusion => aligned::triples(position, &mut each(visit)),
        T::WxyzWing => wxyz_wing::find(position, &mut each(visit)),
        T::DeathBlossom => death_blossom::find(position, &mut each(visit)),
        T::AlsAic => als_aic::find(position, budget, &mut each(visit)),
        T::FrankenFish => complex_fish::find(position, Shape::Franken, budget, &mut each(visit)),
        T::MutantFish => complex_fish::find(position, Shape::Mutant, budget, &mut each(visit)),
        T::SkLoop => sk_loop::find(position, &mut each(visit)),
        T::JuniorExocet => exocet::find(position, &mut each(visit)),
        T::Msls => msls::find(position, budget, &mut each(visit)),
        T::Tridagon => tridagon::find(position, budget, &mut each(visit)),
        T::Nishio | T::ForcingChain | T::DynamicChain | T::NestedChain => {
            forcing::steps(technique, position, budget, visit)
        }
        _ => unreachable!("{technique} has no finder"),
    }
}
