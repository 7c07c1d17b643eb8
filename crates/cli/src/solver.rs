//! How the commands call the solver: the choice of back end, and what pencil marks change.

use std::cell::RefCell;

use anyhow::Result;
use nonet_board::{Candidates, Grid};
use nonet_formats::Record;
use nonet_solver::{Backend, Solver, Verdict};

use crate::pipeline::ThreadArgs;

/// How many puzzles to give the solver at a time. Some SIMD lanes are idle at the end of each batch, so larger
/// batches are faster. With many threads they are smaller, to bound memory.
pub fn chunk(threads: &ThreadArgs) -> usize {
    (16_384 / threads.count()).clamp(1024, 4096)
}

#[derive(Debug, clap::Args)]
pub struct BackendArgs {
    #[arg(long, value_name = "NAME", default_value = "auto", help = backend_help())]
    backend: String,
}

fn backend_help() -> String {
    let names: Vec<&str> = Backend::available().map(Backend::name).collect();
    format!("The instruction set. All give the same results. On this processor: auto, {}", names.join(", "))
}

impl BackendArgs {
    pub fn solver(&self) -> Result<Solver> {
        let backend = if self.backend == "auto" { Backend::best() } else { self.backend.parse()? };
        Ok(Solver::with_backend(backend)?)
    }
}

thread_local! {
    /// Kept from batch to batch. Fresh pages for each would take a tenth of the time of easy puzzles.
    static GIVENS: RefCell<Vec<Grid>> = const { RefCell::new(Vec::new()) };
}

/// Gives the records to `from_givens` in one batch or, if any has pencil marks, to `from_marks`.
pub fn from_clues<T>(
    records: &[Record],
    from_givens: impl FnOnce(&[Grid]) -> Vec<T>,
    from_marks: impl FnOnce(&[Candidates]) -> Vec<T>,
) -> Vec<T> {
    if records.iter().all(|record| record.marks().is_none()) {
        return GIVENS.with_borrow_mut(|givens| {
            givens.clear();
            givens.extend(records.iter().map(Record::givens));
            from_givens(givens)
        });
    }
    let marks =
        |record: &Record| record.marks().copied().unwrap_or_else(|| Candidates::from_grid(record.givens()));
    from_marks(&records.iter().map(marks).collect::<Vec<_>>())
}

/// Why a record has no solution, where more can be said than that.
#[cold]
pub fn why_none(record: &Record) -> Option<String> {
    if let Some(variant) = record.variant() {
        return variant.rules().violations(variant.givens()).first().map(ToString::to_string);
    }
    if let Some(conflict) = record.givens().conflicts().next() {
        return Some(conflict.to_string());
    }
    let is_marks_fault = record.marks().is_some() && nonet_solver::verdict(record.givens()) != Verdict::None;
    is_marks_fault
        .then(|| "the givens can be solved, but not with these pencil marks and placed digits".to_owned())
}

/// Why a record may have several solutions, though its setter meant it to have one.
#[cold]
pub fn why_multiple(record: &Record) -> Option<String> {
    let unread = match (record.has_drawings(), record.prose().is_some()) {
        (true, true) => "drawings and rules text",
        (true, false) => "drawings",
        (false, true) => "rules text",
        (false, false) => return None,
    };
    Some(format!(
        "the puzzle has {unread} that Nonet can't interpret, which may be why it has several solutions"
    ))
}

/// The message for givens with several solutions, if the record's pencil marks leave only one.
#[cold]
pub fn unused_marks(record: &Record) -> Option<String> {
    (nonet_solver::verdict(record.marks()?) == Verdict::Unique).then(|| {
        "the pencil marks were not used. With them the puzzle has one solution: `solve` and `explain` use them"
            .to_owned()
    })
}
