//! Puzzles and layouts to print.

use nonet_board::{Grid, Transform};
use nonet_print::{Entry, Layout, Paper, PerPage};
use nonet_solver::Puzzle;

const GIVENS: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// Puzzles that all look different.
pub fn puzzles(count: u64) -> Vec<Puzzle> {
    let givens: Grid = GIVENS.parse().unwrap();
    (0..count).map(|number| Puzzle::new(Transform::from_number(number).apply(&givens)).unwrap()).collect()
}

pub fn entry(puzzle: &Puzzle) -> Entry {
    Entry::new(puzzle.givens()).solution(puzzle.solution()).unwrap().level("Medium").unwrap()
}

pub fn entries(count: u64) -> Vec<Entry> {
    puzzles(count).iter().map(entry).collect()
}

/// Every paper with every number of puzzles a page, in ordinary and in large print.
pub fn layouts() -> Vec<(String, Layout)> {
    let mut layouts = Vec::new();
    for &paper in Paper::ALL {
        for &per_page in PerPage::ALL {
            let layout = Layout::new().paper(paper).per_page(per_page);
            layouts.push((format!("{paper}, {per_page} a page"), layout.clone()));
            layouts.push((format!("{paper}, {per_page} a page, large print"), layout.large_print(true)));
        }
    }
    layouts
}
