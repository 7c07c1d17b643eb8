use nonet_solver::backtrack::{BacktrackError, Backtracker, Event};
use nonet_solver::board::{Cell, Digit};

use crate::{PUZZLE, SOLUTION, grid};

fn array(text: &str) -> [[char; 9]; 9] {
    let mut cells = text.chars().filter(|cell| !cell.is_whitespace());
    [[(); 9]; 9].map(|row| row.map(|()| cells.next().unwrap()))
}

#[test]
fn solves_in_place() {
    let mut board = array(PUZZLE);
    Backtracker::new().solve_in_place(&mut board).unwrap();
    assert_eq!(board, array(SOLUTION));
}

#[test]
fn a_failure_leaves_the_array_untouched() {
    let failure = |text: &str, budget| {
        let mut board = array(text);
        let error = Backtracker::new().budget(budget).solve_in_place(&mut board).unwrap_err();
        assert_eq!(board, array(text));
        error.to_string()
    };
    assert_eq!(failure(&PUZZLE.replacen('.', "5", 1), 0), "r1c1 and r1c3 both hold 5, in row 1");
    assert_eq!(failure(&PUZZLE.replacen('.', "1", 1), u64::MAX), "the puzzle has no solution");
    assert_eq!(failure(PUZZLE, 100), "the backtracker used up its budget of 100 placements");
    assert_eq!(
        failure(&PUZZLE.replacen('.', "x", 1), 0),
        "r1c3 is 'x', but a cell is 1 to 9, or '.' for a blank"
    );
}

#[test]
fn replaying_the_events_gives_the_solution() {
    let mut events = Vec::new();
    Backtracker::new().observe(|event| events.push(event)).solve(&grid(PUZZLE)).unwrap();
    assert!(
        matches!(events[0], Event::Place(first) if (first.cell, first.digit) == (Cell::ALL[2], Digit::D1))
    );

    let (mut replayed, mut placements) = (grid(PUZZLE), 0);
    for event in events {
        match event {
            Event::Place(candidate) => {
                replayed.set(candidate.cell, candidate.digit);
                placements += 1;
            }
            Event::Undo(candidate) => replayed.set(candidate.cell, None),
            other => panic!("{other:?} is not replayed"),
        }
    }
    assert_eq!(replayed, grid(SOLUTION));

    let with_budget = |budget| Backtracker::new().budget(budget).solve(&grid(PUZZLE));
    assert_eq!(with_budget(placements), Ok(grid(SOLUTION)));
    let short = placements - 1;
    assert!(matches!(with_budget(short), Err(BacktrackError::OutOfBudget { budget, .. }) if budget == short));
}
