use std::path::{Path, PathBuf};
use std::{env, fs};

use nonet_board::Candidates;
use nonet_solver::Puzzle;

use super::*;
use crate::flow::CONTINUE;

fn assert_every_step_is_right(puzzle: &Puzzle) {
    let truth = Candidates::from_grid(puzzle.solution());
    let mut solve = Solve::new(Position::new(puzzle), Score::MAX);
    while !solve.position.is_solved() {
        let Ok((rule, score)) = solve.find(&mut |_, _| CONTINUE) else {
            panic!("halted in {}", puzzle.givens())
        };
        for conclusion in &solve.found {
            let is_right = match conclusion {
                Conclusion::Place(candidate) => truth.contains(candidate.cell, candidate.digit),
                Conclusion::Remove(removed) => (*removed & truth).is_empty(),
            };
            assert!(is_right, "{rule} gives {conclusion:?} in {}", puzzle.givens());
        }
        let before = solve.position.clone();
        solve.take(rule, score);
        assert_ne!(solve.position, before, "{rule} makes no progress in {}", puzzle.givens());
    }
    assert_eq!(solve.position.grid(), *puzzle.solution());
}

#[test]
fn the_lookahead_changes_no_rating() {
    let text =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/minimal.txt")).unwrap();
    let mut ended_early = 0;
    for line in text.lines() {
        let start = Position::new(&line[..81].parse().unwrap());
        let [mut short, mut whole] = [(); 2].map(|()| Solve::new(start.clone(), Score::MAX));
        assert!(short.run(&mut |_, _| CONTINUE, None).is_ok());
        assert!(whole.run(&mut |_, _| CONTINUE, Some(&mut |_, _| {})).is_ok());
        assert_eq!(short.rating(), whole.rating(), "{line}");
        assert!(whole.position.is_solved());
        ended_early += usize::from(!short.position.is_solved());
    }
    assert!(ended_early > 0);
}

/// `NONET_PUZZLES` may name a longer file, with a puzzle at the start of each line.
#[test]
fn no_step_is_wrong() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let own = ["tests/rating/known.txt", "../../fixtures/minimal.txt"].map(|name| root.join(name));
    for path in own.into_iter().chain(env::var_os("NONET_PUZZLES").map(PathBuf::from)) {
        let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        assert!(!text.is_empty());
        text.lines().for_each(|line| assert_every_step_is_right(&line[..81].parse().unwrap()));
    }
}
