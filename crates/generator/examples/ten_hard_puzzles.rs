//! Prints ten hard puzzles, each with its solution.

use nonet_generator::Level;

fn main() {
    for puzzle in nonet_generator::puzzles(Level::Hard, 2024).take(10) {
        println!("{puzzle} {}", puzzle.solution());
    }
}
