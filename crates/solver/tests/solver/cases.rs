use nonet_solver::backtrack::Backtracker;
use nonet_solver::board::{Candidates, Cell, Digit, Grid, House, HouseSet};
use nonet_solver::{Backend, BackendError, Outcome, Puzzle, PuzzleError, Solver, Verdict};

use crate::{PUZZLE, SOLUTION, grid, solvers};

#[test]
fn the_edges() {
    let first = Backtracker::new().solve(&Grid::EMPTY).unwrap();
    for solver in solvers() {
        assert_eq!(solver.solve(&Grid::EMPTY), Outcome::Multiple(first));
        assert_eq!(solver.solve(&grid(SOLUTION)), Outcome::Unique(grid(SOLUTION)));
        assert_eq!(solver.solve(&grid(&"1".repeat(81))), Outcome::None);
        assert_eq!(
            solver.verdict_batch(&[Candidates::EMPTY, Candidates::ALL]),
            [Verdict::None, Verdict::Multiple]
        );
        assert_eq!(solver.solve_batch::<Grid>(&[]), []);
        assert_eq!((solver.count(&Grid::EMPTY, 0), solver.count_batch(&[Grid::EMPTY], 0)), (0, vec![0]));
        assert_eq!(solver.count(&Grid::EMPTY, 54_321), 54_321);
        assert_eq!(solver.count(&grid(PUZZLE), u64::MAX), 1);
    }
}

/// Every row, column and box but one kind is right.
#[test]
fn a_full_grid_must_satisfy_all_three_kinds_of_house() {
    let latin_square =
        Grid::from_values(std::array::from_fn(|cell| ((cell / 9 + cell) % 9 + 1) as u8)).unwrap();
    let swapped = |a, b| {
        let mut values = *grid(SOLUTION).values();
        values.swap(a, b);
        Grid::from_values(values).unwrap()
    };
    let batch = [latin_square, swapped(0, 1), swapped(0, 9)].repeat(200);
    for solver in solvers() {
        assert!(batch[..3].iter().all(|grid| solver.verdict(grid) == Verdict::None));
        assert_eq!(solver.count_batch(&batch, 2), [0; 600]);
    }
}

#[test]
fn a_puzzle_error_holds_its_evidence() {
    let puzzle: Puzzle = PUZZLE.parse().unwrap();
    assert_eq!((puzzle.givens(), puzzle.solution()), (&grid(PUZZLE), &grid(SOLUTION)));

    let error = |text: &str| text.parse::<Puzzle>().unwrap_err();
    assert_eq!(error(&PUZZLE.replacen('.', "5", 1)).to_string(), "r1c1 and r1c3 both hold 5, in row 1");
    assert_eq!(error(&PUZZLE.replacen('.', "1", 1)), PuzzleError::NoSolution);
    assert!(matches!(error("53..7"), PuzzleError::Parse(_)));

    let open = grid(SOLUTION).restricted_to(!HouseSet::from([House::ROWS[0], House::ROWS[1]]).cells());
    let first_two = Backtracker::new().solutions(&open, 2).unwrap();
    let expected = Err(PuzzleError::Multiple(Box::new([first_two[0], first_two[1]])));
    assert_eq!(Solver::new().prove_batch(&[open, grid(PUZZLE)]), [expected, Ok(puzzle)]);
}

#[test]
fn back_ends_have_names_and_the_best_is_simd() {
    assert!(Backend::ALL.iter().all(|backend| backend.to_string().parse() == Ok(*backend)));
    assert!(matches!("mmx".parse::<Backend>(), Err(BackendError::Unknown(_))));
    assert_eq!(
        Solver::with_backend(Backend::Simd128).unwrap_err(),
        BackendError::Unavailable(Backend::Simd128)
    );
    if cfg!(target_arch = "aarch64") {
        assert_eq!(Solver::new().backend(), Backend::Neon);
    } else if cfg!(target_arch = "x86_64") {
        assert!(Backend::Sse2.is_available() && !Backend::Scalar.is_available());
    }
}

#[test]
fn clashing_givens_on_an_open_board() {
    for solver in solvers() {
        for peer in Cell::ALL[40].peers() {
            let mut grid = Grid::EMPTY;
            grid.set(Cell::ALL[40], Digit::D7);
            grid.set(peer, Digit::D7);
            assert_eq!(solver.solve(&grid), Outcome::None);
        }
    }
}

/// Guessing in the cells with two candidates first, as usual, would take billions of nodes to refute these.
#[test]
fn a_pigeonhole_hidden_in_open_marks() {
    let mut batch = Vec::new();
    for holes in 3..8 {
        let mut marks = Candidates::ALL;
        for &cell in &House::ROWS[8].members()[..=holes] {
            marks.set(cell, Digit::ALL[..holes].iter().copied().collect());
        }
        for (&cell, digits) in House::ROWS[0].members().iter().zip(Digit::ALL.windows(2)) {
            marks.set(cell, digits.iter().copied().collect());
        }
        batch.push(marks);
    }
    for solver in solvers() {
        assert!(batch.iter().all(|marks| solver.solve(marks) == Outcome::None));
        assert!(batch.iter().all(|marks| solver.solutions(marks).next().is_none()));
        assert_eq!(solver.count_batch(&batch, 5), [0; 5]);
    }
}
