//! Every puzzle is what was asked for.

use std::collections::BTreeSet;

use nonet_generator::{Generator, Level, Puzzle, Symmetry, Target, Technique};
use nonet_logic::{Hinter, Position, rate};
use nonet_solver::{Verdict, verdict};

use crate::{clues, first, scores};

fn is_minimal(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let (givens, filled) = (puzzle.givens(), puzzle.givens().filled());
    let mut groups = symmetry.groups().filter(|group| group.intersects(filled));
    groups.all(|group| verdict(&givens.restricted_to(filled - group)) == Verdict::Multiple)
}

fn latest_technique(puzzle: &Puzzle) -> Technique {
    Hinter::new().path(&Position::new(puzzle)).map(|step| step.unwrap().technique()).max().unwrap()
}

#[test]
fn each_level_comes_with_each_symmetry_minimal_or_not() {
    for level in Level::ALL {
        for &symmetry in Symmetry::ALL {
            for minimal in [false, true] {
                for puzzle in first(3, Target::new().level(level).symmetry(symmetry).minimal(minimal)) {
                    assert_eq!(rate(&puzzle).level(), level, "{puzzle}");
                    assert!(symmetry.holds_for(puzzle.givens().filled()), "{puzzle}");
                    assert!(!minimal || is_minimal(&puzzle, symmetry), "{puzzle}");
                }
            }
        }
    }
}

#[test]
fn easy_puzzles_have_34_to_40_clues_unless_told_otherwise() {
    let counts = |target| first(200, target).iter().map(clues).collect::<BTreeSet<_>>();
    let easy = Target::new().level(Level::Easy);
    assert_eq!(counts(easy), (34..=40).collect());
    assert_eq!(counts(easy.symmetry(Symmetry::Dihedral)), [36, 37, 40].into());
    assert_eq!(counts(easy.clues(45..=46)), [45, 46].into());
    assert!(counts(easy.minimal(true)).first() < Some(&30));
}

#[test]
fn every_clue_count_from_22_can_be_made() {
    for count in 22..=81 {
        for symmetry in [Symmetry::None, Symmetry::Rotate180, Symmetry::Mirror] {
            let puzzle = first(1, Target::new().symmetry(symmetry).clues(count..=count))[0];
            assert_eq!(clues(&puzzle), count);
            assert!(symmetry.holds_for(puzzle.givens().filled()));
        }
    }
}

#[test]
fn rare_clue_counts_are_searched_for() {
    let plain = Target::new().symmetry(Symmetry::None);
    assert_eq!(clues(&first(1, plain.clues(20..=20))[0]), 20);

    let rich = first(1, plain.clues(30..=30).minimal(true))[0];
    assert!(clues(&rich) == 30 && is_minimal(&rich, Symmetry::None));

    let crowded = first(1, Target::new().level(Level::Master).clues(50..=55))[0];
    assert!((50..=55).contains(&clues(&crowded)) && rate(&crowded).level() == Level::Master);
}

#[test]
fn ratings_fall_in_their_range() {
    for (easiest, hardest) in
        [(10, 10), (15, 15), (17, 20), (28, 28), (32, 32), (38, 38), (56, 62), (76, 79), (85, 120)]
    {
        let range = scores(easiest, hardest);
        let puzzle = first(1, Target::new().rating(range.clone()))[0];
        assert!(range.contains(&rate(&puzzle).er()), "{range:?} {puzzle}");
    }
}

#[test]
fn the_technique_is_the_latest_of_the_explanation() {
    let common = [Technique::FullHouse, Technique::HiddenSingle, Technique::Claiming, Technique::XyWing];
    for technique in common.into_iter().chain([Technique::HiddenTriple, Technique::Swordfish, Technique::Aic])
    {
        assert_eq!(latest_technique(&first(1, technique)[0]), technique);
    }
}

#[test]
fn all_demands_hold_together() {
    let target = Target::new().level(Level::Hard).rating(scores(30, 36)).technique(Technique::XWing);
    for puzzle in first(2, target.symmetry(Symmetry::Flip).clues(26..=28).minimal(true)) {
        assert!(scores(32, 36).contains(&rate(&puzzle).er()));
        assert_eq!(latest_technique(&puzzle), Technique::XWing);
        assert!(Symmetry::Flip.holds_for(puzzle.givens().filled()) && is_minimal(&puzzle, Symmetry::Flip));
        assert!((26..=28).contains(&clues(&puzzle)));
    }
}

#[test]
fn a_spent_budget_gives_the_nearest_miss() {
    let generator = Generator::new(Target::new().symmetry(Symmetry::None).clues(17..=17), 1).unwrap();
    let misses = [0, 10, 2000].map(|budget| generator.clone().budget(budget).puzzle(3).unwrap_err());
    assert_eq!(misses.each_ref().map(|miss| (miss.number(), miss.budget())), [(3, 1), (3, 10), (3, 2000)]);
    let [one, ten, many] = misses.each_ref().map(|miss| clues(miss.nearest()));
    assert!(one >= ten && ten > many);
    let words = format!(
        "puzzle 3 was not found in 10 candidates; the nearest has {ten} clues: {}",
        misses[1].nearest()
    );
    assert_eq!(misses[1].to_string(), words);

    let miss =
        Generator::new(Target::new().rating(scores(110, 119)), 1).unwrap().budget(5).puzzle(1).unwrap_err();
    assert!(miss.to_string().contains(&format!(", rates {}: ", rate(miss.nearest()).er())));
}
