//! Writes the puzzles on standard input, one a line, as a PDF with their solutions.
//!
//! ```sh
//! nonet generate -n 12 | cargo run -p nonet-print --example booklet -- book.pdf
//! ```

use std::error::Error;
use std::{env, fs, io};

use nonet_print::{Booklet, Entry, Layout, Paper};
use nonet_solver::Puzzle;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name the PDF file to write")?;
    let mut entries = Vec::new();
    for line in io::stdin().lines() {
        let puzzle: Puzzle = line?.parse()?;
        entries.push(Entry::new(puzzle.givens()).solution(puzzle.solution())?);
    }
    let layout = Layout::new().paper(Paper::A5).title("Winter puzzles")?.title_page(true);
    fs::write(path, Booklet::new(layout, entries)?.to_pdf())?;
    Ok(())
}
