//! Counting, in which the lane search leads, against listing, which is the learning search alone. These puzzles are too
//! open for the backtracker.

use std::ops::ControlFlow;

use nonet_solver::board::{Candidate, Candidates, Grid};
use nonet_solver::variant::Search;

use crate::random::Random;

const MOST_SOLUTIONS: usize = 3000;

fn check(kinds: &[&str], constraints: usize, givens: usize) {
    let (mut ended, mut long) = (0, 0);
    for seed in 0..20 {
        let variant = Random::new(seed).hard_variant(kinds, constraints, givens);
        let listed: Vec<Grid> =
            Search::new(&variant).solutions().take(MOST_SOLUTIONS).map(Result::unwrap).collect();
        let mut is_long = false;
        let search = Search::new(&variant).observe(|_| {
            is_long = true;
            ControlFlow::Continue(())
        });
        assert_eq!(search.count(MOST_SOLUTIONS as u64), Ok(listed.len() as u64), "{variant}");
        if listed.len() < MOST_SOLUTIONS {
            let digits = listed.iter().flat_map(Grid::digits);
            let candidates: Candidates = digits.map(|(cell, digit)| Candidate::new(cell, digit)).collect();
            assert_eq!(Search::new(&variant).true_candidates(), Ok(candidates), "{variant}");
            assert!(listed.contains(Search::new(&variant).solve().unwrap().solution().unwrap()), "{variant}");
            (ended, long) = (ended + 1, long + u32::from(is_long));
        }
    }
    assert!(ended >= 8 && long >= 2, "{ended} were counted to the end, {long} of them in several turns");
}

#[test]
fn they_agree_on_cages_and_sums() {
    check(&["cage", "sum", "little-killer"], 33, 2);
}

#[test]
fn they_agree_on_arrows_and_lines_of_equal_sums() {
    check(&["arrow", "double-arrow", "region-sum", "zipper", "arrow"], 25, 3);
}

#[test]
fn they_agree_on_pairs_and_sets_of_digits() {
    check(&["thermometer", "renban", "whisper", "nabner", "black-dot", "palindrome", "greater-than"], 35, 6);
}
