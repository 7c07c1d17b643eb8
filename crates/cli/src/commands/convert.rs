use anyhow::Result;

use crate::batch::Batch;
use crate::input::InputArgs;
use crate::output::PuzzleOutputArgs;
use crate::pipeline::ThreadArgs;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  nonet convert puzzles.csv -o puzzles.opensudoku   The extension picks the format
  nonet convert saved.sdk --format pencil-marks     A grid to paste into a forum";

/// Write puzzles in another format
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: PuzzleOutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let output = self.output.open();
        let encoder = output.encoder();
        Batch { input: &self.input, output, threads: &self.threads, chunk: 2048 }.run(
            encoder,
            |chunk, piece| {
                chunk.records.iter().for_each(|record| encoder.encode(record, &mut piece.text));
            },
        )
    }
}
