//! What the committed grids hold, as snapshots.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::path::Path;

use nonet_generator::{Level, Puzzle};
use nonet_render::Diagram;

fn read(name: &str) -> Vec<Puzzle> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../fixtures/{name}.txt"));
    fs::read_to_string(path).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

fn tally<T: Ord + Display>(values: impl Iterator<Item = T>) -> String {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    counts.iter().map(|(value, count)| format!("{value} ×{count}")).collect::<Vec<_>>().join(", ")
}

fn describe(puzzles: &[Puzzle]) -> String {
    let clues = tally(puzzles.iter().map(|puzzle| puzzle.givens().filled().len()));
    format!("{}first solution: {}\nclues: {clues}", Diagram::new(puzzles[0].givens()), puzzles[0].solution())
}

#[test]
fn unrated_grids() {
    for name in ["solved", "minimal"] {
        insta::assert_snapshot!(name, describe(&read(name)));
    }
}

#[test]
fn puzzles_of_each_level() {
    for level in Level::ALL {
        let puzzles = read(level.name());
        let ratings: Vec<_> = puzzles.iter().map(nonet_logic::rate).collect();
        assert!(ratings.iter().all(|rating| rating.level() == level));
        let ratings = tally(ratings.iter().map(|rating| rating.er()));
        insta::assert_snapshot!(level.name(), format!("{}\nratings: {ratings}", describe(&puzzles)));
    }
}
