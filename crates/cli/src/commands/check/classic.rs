//! What `check` says of a classic puzzle.

use nonet_board::{Cell, CellSet, Grid, Symmetry};
use nonet_formats::{Record, Value};
use nonet_solver::{Puzzle, PuzzleError, Solver, Thinning};

use super::fields::{COLUMNS, TrueCandidates, joined, list};
use crate::batch::Answer;
use crate::solver;
use crate::status::Status;

pub(super) struct Report {
    clues: usize,
    symmetries: Vec<Symmetry>,
    finding: Finding,
    pub candidates: Option<TrueCandidates>,
}

enum Finding {
    Unique {
        is_minimal: bool,
        /// The puzzle's symmetries under which no group of clues can go.
        minimal_under: Vec<Symmetry>,
    },
    /// The cells in which the first two solutions differ.
    Multiple(CellSet),
    None,
    /// The clashing cells.
    Conflict(CellSet),
}

impl Report {
    /// A report for each grid, in order.
    pub fn all(solver: Solver, grids: &[Grid]) -> Vec<Self> {
        let mut reports: Vec<Self> = grids
            .iter()
            .zip(solver.prove_batch(grids))
            .map(|(givens, proof)| Self::new(givens, proof))
            .collect();
        for &symmetry in Symmetry::ALL {
            test_minimality(solver, grids, &mut reports, symmetry);
        }
        reports
    }

    /// Takes a proper puzzle to be minimal in every way, until it is tested.
    fn new(givens: &Grid, proof: Result<Puzzle, PuzzleError>) -> Self {
        let filled = givens.filled();
        let holds = |symmetry: &Symmetry| *symmetry != Symmetry::None && symmetry.holds_for(filled);
        let symmetries: Vec<Symmetry> = Symmetry::ALL.iter().copied().filter(holds).collect();
        let finding = match proof {
            Ok(_) => Finding::Unique { is_minimal: true, minimal_under: symmetries.clone() },
            Err(PuzzleError::Multiple(solutions)) => {
                let differs = |cell: &Cell| solutions[0].get(*cell) != solutions[1].get(*cell);
                Finding::Multiple(Cell::ALL.into_iter().filter(differs).collect())
            }
            Err(PuzzleError::Conflict(_)) => Finding::Conflict(givens.conflicting_cells()),
            Err(_) => Finding::None,
        };
        Self { clues: filled.len(), symmetries, finding, candidates: None }
    }

    fn verdict(&self) -> &'static str {
        match self.finding {
            Finding::Unique { .. } => "unique",
            Finding::Multiple(_) => "multiple",
            Finding::None => "none",
            Finding::Conflict(_) => "conflict",
        }
    }
}

/// Corrects the reports of the puzzles that can lose a group of clues under this symmetry.
fn test_minimality(solver: Solver, grids: &[Grid], reports: &mut [Report], symmetry: Symmetry) {
    let order: Vec<Cell> = symmetry.groups().filter_map(CellSet::first).collect();
    let largest_group = symmetry.groups().map(CellSet::len).max().unwrap_or(1);
    let (mut thinnings, mut tested) = (Vec::new(), Vec::new());
    for (givens, report) in grids.iter().zip(reports) {
        if let Finding::Unique { is_minimal, minimal_under } = &mut report.finding
            // `Symmetry::None` is tested first, and where no clue can go, no group can.
            && (symmetry == Symmetry::None || !*is_minimal && minimal_under.contains(&symmetry))
        {
            let enough = report.clues.saturating_sub(largest_group);
            thinnings.push(Thinning::new(*givens, &order).symmetry(symmetry).min_clues(enough));
            tested.push((givens, is_minimal, minimal_under));
        }
    }
    for (thinned, (givens, is_minimal, minimal_under)) in solver.minimize_batch(&thinnings).iter().zip(tested)
    {
        if thinned != givens {
            *is_minimal = false;
            minimal_under.retain(|&other| other != symmetry);
        }
    }
}

impl Answer for Report {
    const COLUMNS: &[&str] = COLUMNS;

    fn values(&self) -> Vec<Value<'_>> {
        let [mut minimal, mut under, mut clashing, mut differing] = [const { Value::Absent }; 4];
        match &self.finding {
            Finding::Unique { is_minimal, minimal_under } => {
                (minimal, under) = (Value::Bool(*is_minimal), list(minimal_under));
            }
            Finding::Multiple(cells) => differing = list(*cells),
            Finding::Conflict(cells) => clashing = list(*cells),
            Finding::None => {}
        }
        let clues = Value::Integer(self.clues as u64);
        let candidates = self.candidates.as_ref().map(TrueCandidates::value).into();
        vec![
            self.verdict().into(),
            clues,
            list(&self.symmetries),
            minimal,
            under,
            clashing,
            differing,
            Value::Absent,
            candidates,
        ]
    }

    fn write_line(&self, record: &Record, line: &mut Vec<u8>) {
        let details = match &self.finding {
            Finding::Unique { is_minimal, minimal_under } => {
                let by_clue = if *is_minimal { " minimal=yes" } else { " minimal=no" };
                match minimal_under[..] {
                    [] => by_clue.to_owned(),
                    _ => format!("{by_clue} minimal-under={}", joined(minimal_under)),
                }
            }
            Finding::Multiple(cells) => format!(" differing={}", joined(*cells)),
            Finding::Conflict(cells) => format!(" clashing={}", joined(*cells)),
            Finding::None => String::new(),
        };
        let symmetries =
            joined(if self.symmetries.is_empty() { &[Symmetry::None] } else { &self.symmetries[..] });
        let (givens, verdict, clues) = (record.givens(), self.verdict(), self.clues);
        line.extend_from_slice(
            format!("{givens} {verdict} clues={clues} symmetries={symmetries}{details}").as_bytes(),
        );
        line.extend(
            self.candidates.iter().flat_map(|candidates| format!(" candidates={candidates}").into_bytes()),
        );
    }

    fn status(&self) -> Status {
        if matches!(self.finding, Finding::Unique { .. }) { Status::Success } else { Status::Unsolved }
    }

    fn message(&self, record: &Record) -> Option<String> {
        let message = match self.finding {
            Finding::Multiple(_) => solver::unused_marks(record).or_else(|| solver::why_multiple(record)),
            _ => None,
        };
        super::solution::with_warning(message, record)
    }
}
