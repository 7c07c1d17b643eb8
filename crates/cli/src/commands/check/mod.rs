mod classic;
mod fields;
mod solution;
mod variant;

use anyhow::Result;
use nonet_board::Grid;
use nonet_formats::Record;
use nonet_rules::{Layout, Rules, Variant};
use nonet_solver::Solver;

use crate::batch::{self, BatchArgs};
use crate::status::Status;
use crate::variant_search::{self, BudgetArgs};
use fields::TrueCandidates;

const EXAMPLES: &str = "\
Examples:
  nonet check puzzles.txt                  A line each: the puzzle, `unique`, `multiple`, `none` or `conflict`, details
  nonet check draft.sdk --format json      The same with named fields
  nonet check killer.txt --format unicode  A variant's true candidates, on its board
  nonet generate --minimal | nonet check   Confirm a symmetry, and that no group of clues can go";

/// A puzzle's clues are tested one after another, so it takes many puzzles to keep the solver's lanes full.
const CHUNK: usize = 4096;

/// Tell whether puzzles are proper, symmetric and minimal, or where they go wrong
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Give the true candidates of classic puzzles too: the digits of each cell that occur in some solution
    #[arg(long)]
    candidates: bool,
    #[command(flatten)]
    budget: BudgetArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let solver = Solver::new();
        let classic = |records: &[Record]| {
            let grids = batch::givens(records);
            let mut reports = classic::Report::all(solver, &grids);
            for (report, givens) in reports.iter_mut().zip(&grids) {
                report.candidates = self.candidates.then(|| classic_candidates(givens)).flatten();
            }
            reports
        };
        let variant = |_: &Record, variant: &Variant| variant::Report::new(variant, self.budget.work);
        self.batch.open(CHUNK)?.with_solutions().answer_with_variants(classic, variant)
    }
}

/// `None` if there is no solution.
fn classic_candidates(givens: &Grid) -> Option<TrueCandidates> {
    let puzzle = Variant::new(Rules::default(), *givens).ok()?;
    let candidates = variant_search::search_givens(&puzzle, Some(u64::MAX)).true_candidates().ok()?;
    (!candidates.is_empty()).then_some(TrueCandidates { layout: Layout::CLASSIC, candidates })
}
