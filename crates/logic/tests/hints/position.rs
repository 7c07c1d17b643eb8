//! Positions from a player's digits and marks, and from bare candidates.

use nonet_board::{Candidates, Cell, Digit, Grid};
use nonet_logic::{Hinter, Position, PositionError, Puzzle, Technique, TechniqueSet};

use crate::examples::example;

/// Its r1c3 is 4, of the candidates 1, 2 and 4, and its r1c4 is 6.
fn puzzle() -> Puzzle {
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn a_wrong_digit_is_reported_before_a_lost_one() {
    let (mut digits, mut marks) = (Grid::EMPTY, Candidates::EMPTY);
    marks.insert(cell("r1c4"), Digit::D2);
    let lost = Position::with_progress(&puzzle(), &digits, &marks).unwrap_err();
    assert_eq!(lost, PositionError::LostDigits(cell("r1c4").into()));
    assert_eq!(lost.to_string(), "the true digit is missing from the marks of r1c4");

    digits.set(cell("r1c3"), Digit::D1);
    let wrong = Position::with_progress(&puzzle(), &digits, &marks);
    assert_eq!(wrong, Err(PositionError::WrongDigits(cell("r1c3").into())));
}

#[test]
fn missing_marks_are_filled_in_and_stale_ones_dropped() {
    let (mut digits, mut marks) = (Grid::EMPTY, Candidates::EMPTY);
    assert_eq!(Position::with_progress(&puzzle(), &digits, &marks), Ok(Position::new(&puzzle())));

    marks.set(cell("r1c3"), [Digit::D1, Digit::D4, Digit::D5].into());
    marks.insert(cell("r1c4"), Digit::D2);
    digits.set(cell("r1c4"), Digit::D6);
    let position = Position::with_progress(&puzzle(), &digits, &marks).unwrap();
    assert_eq!(position.at(cell("r1c3")).to_string(), "14");
    assert_eq!(position.grid().get(cell("r1c4")), Some(Digit::D6));
}

#[test]
fn bare_candidates_need_one_solution() {
    assert_eq!(Position::from_candidates(&Candidates::ALL), Err(PositionError::Multiple));
    assert_eq!(Position::from_candidates(&Candidates::EMPTY), Err(PositionError::NoSolution));
}

#[test]
fn a_sukaku_is_solved_though_no_single_has_cleared_its_peers() {
    let puzzle = puzzle();
    let marks =
        Candidates::from_fn(|cell| puzzle.givens().get(cell).map_or(Candidates::ALL.at(cell), Into::into));
    let position = Position::from_candidates(&marks).unwrap();
    assert_eq!(position.grid(), Grid::EMPTY);
    let mut path = Hinter::new().path(&position);
    assert!(path.all(|step| step.is_ok()));
    assert_eq!(path.current().grid(), *puzzle.solution());
}

#[test]
fn uniqueness_techniques_need_a_puzzle() {
    for technique in TechniqueSet::ALL.iter().filter(|technique| technique.needs_uniqueness()) {
        let bare = Position::from_candidates(&example(technique).1.candidates()).unwrap();
        assert_eq!(Hinter::new().techniques(technique.into()).all_steps(&bare), Ok(Vec::new()));
    }
}

#[test]
fn applying_a_step_again_changes_nothing() {
    for technique in [Technique::NakedSingle, Technique::XWing] {
        let (_, mut position) = example(technique);
        let step = Hinter::new().next_step(&position).unwrap().unwrap();
        position.apply(&step);
        let once = position.clone();
        position.apply(&step);
        assert_eq!(position, once);
    }
}
