use anyhow::Result;
use nonet_board::Grid;
use nonet_formats::Record;

use crate::batch::Batch;
use crate::input::InputArgs;
use crate::output::PuzzleOutputArgs;
use crate::pipeline::ThreadArgs;
use crate::seed;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  nonet convert puzzles.csv -o puzzles.opensudoku   The extension picks the format
  nonet convert saved.sdk --format pencil-marks     A grid to paste into a forum
  nonet convert puzzles.txt --canonical | sort -u   One line for each set of equivalent puzzles
  nonet convert puzzles.txt --shuffle --seed 7      The same puzzles in disguise";

/// Write puzzles in another format
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write each puzzle's canonical form, which equivalent puzzles share
    #[arg(long, conflicts_with = "shuffle")]
    canonical: bool,
    /// Write a random equivalent of each puzzle
    #[arg(long)]
    shuffle: bool,
    /// A number that makes --shuffle repeatable [default: random]
    #[arg(long, value_name = "S", requires = "shuffle")]
    seed: Option<u64>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: PuzzleOutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let shuffle_seed = self.shuffle.then(|| seed::given_or_random(self.seed)).transpose()?;
        let output = self.output.open();
        let encoder = output.encoder();
        Batch { input: &self.input, output, threads: &self.threads, chunk: 2048 }.run(
            encoder,
            |chunk, piece| {
                for (number, record) in (chunk.first + 1..).zip(&chunk.records) {
                    let equivalent = match shuffle_seed {
                        Some(seed) => Some(nonet_generator::transform(seed, number).apply(record.givens())),
                        None => self.canonical.then(|| record.givens().canonical()),
                    };
                    match equivalent {
                        Some(givens) => encoder.encode(&with_givens(record, givens), &mut piece.text),
                        None => encoder.encode(record, &mut piece.text),
                    }
                }
            },
        )
    }
}

/// Other givens under the same labels. A player's digits and marks do not fit them, and are left out.
fn with_givens(record: &Record, givens: Grid) -> Record {
    let [title, rating, level] =
        [record.title(), record.rating(), record.level()].map(Option::unwrap_or_default);
    Record::new(givens).with_title(title).with_rating(rating).with_level(level)
}
