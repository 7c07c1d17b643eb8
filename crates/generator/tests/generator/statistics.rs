//! The grids of a seed are spread evenly and do not repeat.

use std::collections::HashSet;

use nonet_board::{ByCell, ByDigit};
use nonet_generator::{Generator, Target, solved_grid};

const SAMPLE: u64 = 100_000;

#[test]
fn each_digit_is_about_as_frequent_in_every_cell() {
    let mut counts = ByCell::splat(ByDigit::splat(0.0));
    for number in 1..=SAMPLE {
        let grid = solved_grid(1, number);
        assert!(number % 100 != 0 || grid.is_solved());
        grid.digits().for_each(|(cell, digit)| counts[cell][digit] += 1.0);
    }
    let expected = SAMPLE as f64 / 9.0;
    let deviation = (expected * 8.0 / 9.0).sqrt();
    for (cell, counts) in counts.iter() {
        for (digit, count) in counts.iter() {
            assert!((count - expected).abs() < 4.5 * deviation, "{digit} is in {cell} {count} times");
        }
    }
}

#[test]
fn no_two_puzzles_of_a_seed_are_equivalent() {
    let puzzles = Generator::new(Target::new(), 1).unwrap().puzzles(1..=SAMPLE);
    let forms: HashSet<_> = puzzles.map(|puzzle| puzzle.unwrap().givens().canonical()).collect();
    assert_eq!(forms.len() as u64, SAMPLE);
}
