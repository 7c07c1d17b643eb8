//! Known counts, and puzzles long enough to restart, drop clauses and list many solutions.

use std::collections::BTreeSet;

use nonet_solver::board::{Candidates, Cell, CellSet, Digit, Grid};
use nonet_solver::rules::constraints::{Cage, Sum};
use nonet_solver::rules::{Constraint, Layout, Rules, Variant};
use nonet_solver::variant::Search;
use nonet_solver::{Outcome, Puzzle, Solver, VariantPuzzle, VariantPuzzleError};

const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn count(line: &str) -> u64 {
    Search::new(&line.parse().unwrap()).count(u64::MAX).unwrap()
}

#[test]
fn empty_boards_have_their_known_counts() {
    assert_eq!(count("sudoku4"), 288);
    assert_eq!(count("sudoku4+regions:none"), 576);
    assert_eq!(count("sudoku5"), 161_280);
    assert_eq!(count("sudoku4+diagonal:rising+diagonal:falling"), 48);
    // 28,200,960 grids, over the 720 ways to name the digits.
    assert_eq!(count("sudoku6+givens:123456/....../....../....../....../......"), 39_168);
    // The rules of the "miracle" Sudoku.
    assert_eq!(count("sudoku9+anti-knight+anti-king+non-consecutive"), 72);
}

#[test]
fn classic_counts_agree_with_the_classic_engine() {
    let solution: Grid = SOLUTION.parse().unwrap();
    for step in [3, 4] {
        let cells =
            Cell::ALL.into_iter().filter(|cell| cell.index() * 7 % 11 < step || cell.index() % 17 == 0);
        let givens = solution.restricted_to(cells.collect());
        let variant = Variant::new(Rules::default(), givens).unwrap();
        assert_eq!(Search::new(&variant).count(200_000), Ok(Solver::new().count(&givens, 200_000)));
    }
}

#[test]
fn marks_limit_the_solutions() {
    let variant: Variant = "sudoku4".parse().unwrap();
    let mut marks = Candidates::ALL;
    marks.remove(Cell::ALL[0], Digit::D1);
    assert_eq!(Search::new(&variant).within(&marks).count(1000), Ok(216));
    assert_eq!(Search::new(&variant).within(&Candidates::EMPTY).solve(), Ok(Outcome::None));
}

#[test]
fn a_quadruple_fails_when_forced_digits_take_the_last_place_of_another() {
    assert_eq!(
        count("sudoku9+quadruple:r1c1:1234+one-of:r1c1:12+one-of:r1c2:13+one-of:r2c1:45+one-of:r2c2:46"),
        0
    );
}

#[test]
fn houses_past_those_that_are_counted_still_hold() {
    let solution: Grid = SOLUTION.parse().unwrap();
    // Regions of one given cell for each digit ask nothing.
    let given = |cell: &Cell| cell.index() < 54;
    let places = |digit| solution.cells_with(digit).iter().filter(given).collect::<Vec<Cell>>();
    let region = |number: usize| {
        let cell = |digit: Digit| places(digit)[number / 6_usize.pow(digit.index() as u32 % 3) % 6];
        format!("+extra-region:{}", Digit::ALL.map(|digit| cell(digit).to_string()).concat())
    };
    let rows: Vec<&str> =
        (0..9).map(|row| if row < 6 { &SOLUTION[9 * row..][..9] } else { "........." }).collect();
    let (givens, regions) =
        (format!("sudoku9+givens:{}", rows.join("/")), (0..80).map(region).collect::<String>());
    let last = "+extra-region:r1c1r1c2r1c3r1c4r1c5r1c6r1c7r1c8r9c1";
    let expected = count(&format!("{givens}+one-of:r9c1:2"));
    assert!(0 < expected && expected < count(&givens));
    assert_eq!(count(&format!("{givens}{regions}{last}")), expected);
}

/// Cages of up to four cells that wind through the rows, with the sums of `SOLUTION`.
fn cages(first_length: usize) -> Vec<(CellSet, u16)> {
    let solution: Grid = SOLUTION.parse().unwrap();
    let path = (0..81)
        .map(|at| if at < 72 { Cell::ALL[at / 18 * 18 + at % 2 * 9 + at % 18 / 2] } else { Cell::ALL[at] });
    let mut cages = vec![(CellSet::EMPTY, 0)];
    for cell in path {
        let digit = solution.get(cell).unwrap();
        let (cells, longest) = (cages[cages.len() - 1].0, if cages.len() == 1 { first_length } else { 4 });
        if cells.len() == longest || cells.intersects(solution.cells_with(digit)) {
            cages.push((CellSet::EMPTY, 0));
        }
        let (cells, sum) = cages.last_mut().unwrap();
        cells.insert(cell);
        *sum += u16::from(digit.get());
    }
    cages
}

/// The two forms take different propagators and different paths, so a wrong clause would show as a difference.
#[test]
fn a_loose_killer_has_the_same_solutions_as_cages_and_as_doubled_sums() {
    let solution: Grid = SOLUTION.parse().unwrap();
    let givens = solution.restricted_to(Cell::ALL.into_iter().step_by(41).collect());
    for first_length in 1..=3 {
        let as_cage = |(cells, sum)| vec![Cage { cells, sum: Some(sum) }.into()];
        let as_sum = |(cells, sum): (CellSet, u16)| {
            let twice = Sum { cells: cells.iter().chain(cells).collect(), total: 2 * sum };
            vec![Cage { cells, sum: None }.into(), twice.into()]
        };
        let solutions = |form: &dyn Fn((CellSet, u16)) -> Vec<Constraint>| {
            let rules = Rules::new(Layout::CLASSIC, cages(first_length).into_iter().flat_map(form)).unwrap();
            let variant = Variant::new(rules, givens).unwrap();
            let found: Vec<Grid> = Search::new(&variant).solutions().map(Result::unwrap).collect();
            assert!(found.iter().all(|grid| variant.rules().is_solution(grid)));
            let different = BTreeSet::from_iter(found.iter().copied());
            assert_eq!(different.len(), found.len());
            different
        };
        let found = solutions(&as_cage);
        assert!(found.contains(&solution));
        assert_eq!(found, solutions(&as_sum));
    }
}

#[test]
fn a_killer_with_a_mistyped_sum_is_refuted_without_a_search() {
    let mut cages = cages(3);
    cages[5].1 += 1;
    let cages = cages.into_iter().map(|(cells, sum)| Cage { cells, sum: Some(sum) }.into());
    let variant = Variant::new(Rules::new(Layout::CLASSIC, cages).unwrap(), Grid::EMPTY).unwrap();
    assert_eq!(Search::new(&variant).budget(1000).solve(), Ok(Outcome::None));
}

#[test]
fn only_a_variant_with_one_solution_is_proved() {
    let prove = |line: &str| line.parse::<VariantPuzzle>();
    let line = "sudoku4+givens:..../3.../2.../...1+thermometer:r1c1r1c2r1c3r1c4";
    let puzzle = prove(line).unwrap();
    assert!(puzzle.rules().is_solution(puzzle.solution()));
    assert_eq!((puzzle.to_string().as_str(), puzzle.classic()), (line, None));

    let Err(VariantPuzzleError::Multiple(two)) = prove("sudoku4") else { panic!("it has 288 solutions") };
    assert_ne!(two[0], two[1]);
    assert_eq!(prove("sudoku4+givens:11../..../..../...."), Err(VariantPuzzleError::NoSolution));
    assert!(matches!(prove("sudoku44"), Err(VariantPuzzleError::Parse(_))));
}

#[test]
fn a_classic_puzzle_is_a_variant_puzzle_too() {
    let classic: Puzzle = format!("..{}", &SOLUTION[2..]).parse().unwrap();
    let proved = VariantPuzzle::new(&Variant::from(*classic.givens())).unwrap();
    assert_eq!(proved, VariantPuzzle::from(classic));
    assert_eq!(proved.classic(), Some(classic));
}

#[test]
fn a_stored_puzzle_is_taken_back_only_with_its_solution() {
    let puzzle: VariantPuzzle =
        "sudoku4+givens:..../3.../2.../...1+thermometer:r1c1r1c2r1c3r1c4".parse().unwrap();
    let with = |variant: &str, solution| VariantPuzzle::with_solution(variant.parse().unwrap(), solution);
    assert_eq!(with(&puzzle.to_string(), *puzzle.solution()), Some(puzzle.clone()));
    assert_eq!(with(&puzzle.to_string(), *puzzle.givens()), None);
    assert_eq!(with("sudoku4+givens:2.../..../..../....", *puzzle.solution()), None);
    assert_eq!(VariantPuzzle::with_solution(Grid::EMPTY.into(), SOLUTION.parse().unwrap()), None);
}

#[test]
fn a_cell_is_allowed_the_digits_that_break_no_rule() {
    let allowed = |line: &str, cell: &str| {
        let variant: Variant = line.parse().unwrap();
        variant.rules().allowed_digits(variant.givens(), cell.parse().unwrap()).to_string()
    };
    assert_eq!(allowed("sudoku4+givens:2.../..../..../....+non-consecutive", "r1c2"), "4");
    assert_eq!(allowed("sudoku4+givens:24../..../..../....+cage:r1c1r1c2:5", "r1c2"), "3");
    assert_eq!(allowed("sudoku4+givens:34../..../..../....+cage:r1c1r1c2r1c3:6", "r1c3"), "12");
    assert_eq!(allowed("sudoku4+odd:r1c1", "r5c5"), "");
}
