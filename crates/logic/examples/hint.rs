//! Shows a hint.

use nonet_logic::{Hinter, Position};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    if let Some(step) = Hinter::new().next_step(&Position::new(&line.parse()?))? {
        println!("{step}");
    }
    Ok(())
}
