//! Solves a string.

use nonet_solver::{Puzzle, PuzzleError};

fn main() -> Result<(), PuzzleError> {
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let puzzle: Puzzle = line.parse()?;
    println!("{}", puzzle.solution());
    Ok(())
}
