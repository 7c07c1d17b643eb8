//! Lists the puzzles of a file in any format: `cargo run -p nonet-formats --example read_file -- FILE`.

use std::env;
use std::fs::File;

use nonet_formats::Reader;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = env::args_os().nth(1).ok_or("name a file of puzzles")?;
    for record in Reader::new(File::open(path)?) {
        match record {
            Ok(record) => println!("{} {}", record.givens(), record.title().unwrap_or_default()),
            Err(error) => eprintln!("{error}"),
        }
    }
    Ok(())
}
