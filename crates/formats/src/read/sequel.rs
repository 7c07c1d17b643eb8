//! What follows a puzzle and belongs to it: its solution, a player's progress, its statistics.
//!
//! A record waits here until it is clear that nothing more does.

use nonet_board::{Candidates, Cell, Digit, Grid};

use super::Found;
use super::cells::{completes, continues};
use super::labels::{self, Labels};
use crate::{Layout, Place, ReadError, Record, Warning};

#[derive(Debug, Default)]
pub(super) struct Sequel {
    /// Whether the layout was named, so that every grid is a record.
    is_literal: bool,
    grid: Option<Held>,
    lines: Lines,
    has_told_of_solution: bool,
    has_told_of_puzzle: bool,
}

/// A drawn grid.
#[derive(Debug)]
struct Held {
    record: Record,
    /// The same grid again, which is an untouched game if candidates follow, and else a record of its own.
    twin: Option<Record>,
    struck: Vec<(Cell, Digit)>,
    /// A grid that was taken to belong to this one, with nothing to confirm it.
    guess: Option<(Place, Warning)>,
}

/// Whether one-line puzzles alternate with their solutions. One such pair could be chance, so it takes two, or
/// statistics after the first.
#[derive(Debug, Default)]
enum Lines {
    #[default]
    Unseen,
    First(Grid),
    /// The first puzzle's solution, and then perhaps the second puzzle.
    Waiting(Vec<Record>),
    Alternating(Grid),
    Separate,
}

impl Sequel {
    pub fn new(layout: Option<Layout>) -> Self {
        Self { is_literal: matches!(layout, Some(Layout::Line | Layout::Grid)), ..Self::default() }
    }

    /// Whether one-line puzzles can go by unseen.
    pub fn is_idle(&self) -> bool {
        self.grid.is_none() && matches!(self.lines, Lines::Separate)
    }

    pub fn holds_grid(&self) -> bool {
        self.grid.is_some()
    }

    pub fn error(&mut self, error: ReadError, found: &mut Found) {
        self.release(found);
        found.push_back(Err(error));
    }

    /// Takes a row of a table, whose header has said which column is the puzzle.
    pub fn row(&mut self, result: Result<Record, ReadError>, found: &mut Found) {
        self.release(found);
        self.lines = Lines::Separate;
        found.push_back(result);
    }

    /// Takes a puzzle from one line. `previous` is the one before it.
    pub fn line(&mut self, mut record: Record, previous: Option<&Grid>, found: &mut Found) {
        let givens = *record.givens();
        let is_named_solution = record.title().is_some_and(labels::names_a_solution);
        if !self.is_literal && is_named_solution && previous.is_some_and(|puzzle| completes(puzzle, &givens))
        {
            return;
        }
        if record.warning().is_some() && std::mem::replace(&mut self.has_told_of_puzzle, true) {
            record = record.without_warning();
        }
        self.release_grid(found);
        self.lines = match std::mem::take(&mut self.lines) {
            Lines::Unseen if !self.is_literal => {
                found.push_back(Ok(record));
                Lines::First(givens)
            }
            Lines::First(puzzle) if completes(&puzzle, &givens) => Lines::Waiting(vec![record]),
            Lines::Waiting(mut held) if held.len() == 1 && !givens.is_full() => {
                held.push(record);
                Lines::Waiting(held)
            }
            Lines::Waiting(mut held) if held.len() == 2 && completes(held[1].givens(), &givens) => {
                let warned = |(place, second): (Place, Record)| {
                    Ok(second.with_warning(place, Warning::SolutionSkipped))
                };
                found.extend(held[0].place().zip(held.pop()).map(warned));
                Lines::Alternating(givens)
            }
            Lines::Alternating(puzzle) => {
                found.extend((!completes(&puzzle, &givens)).then_some(Ok(record)));
                Lines::Alternating(givens)
            }
            lines => {
                self.lines = lines;
                self.release(found);
                found.push_back(Ok(record));
                Lines::Separate
            }
        };
    }

    /// Takes a drawn grid. Simple Sudoku, whose frames have stars, stacks the states of one game.
    pub fn grid(&mut self, record: Record, has_stars: bool, previous: Option<&Grid>, found: &mut Found) {
        let (later, title) = (*record.givens(), record.title());
        let is_solution = title.is_none_or(labels::names_a_solution);
        let guess = |warning| record.place().filter(|_| title.is_none()).map(|place| (place, warning));
        let is_sequel = |held: &&mut Held| !self.is_literal && continues(held.record.givens(), &later);
        match self.grid.as_mut().filter(is_sequel) {
            Some(held) if is_solution && completes(held.record.givens(), &later) => {
                held.guess = guess(Warning::SolutionSkipped).filter(|_| !self.has_told_of_solution);
                return;
            }
            Some(held) if held.record.marks().is_none() && title.is_none_or(labels::names_a_state) => {
                let is_progress = later != *held.record.givens() && (has_stars || title.is_some());
                if let Some(marks) = record.marks() {
                    let entries = if *held.record.entries() == Grid::EMPTY && held.twin.is_none() {
                        later
                    } else {
                        *held.record.entries()
                    };
                    held.record = held.record.clone().with_entries(&entries).with_marks(marks);
                    (held.twin, held.guess) = (None, None);
                    return;
                } else if is_progress && *held.record.entries() == Grid::EMPTY {
                    held.guess = guess(Warning::StateJoined);
                    held.record = held.record.clone().with_entries(&later);
                    return;
                } else if has_stars && held.twin.is_none() && later == *held.record.givens() {
                    held.twin = Some(record);
                    return;
                }
            }
            None if !self.is_literal
                && title.is_some()
                && is_solution
                && previous.is_some_and(|it| completes(it, &later)) =>
            {
                return;
            }
            _ => {}
        }
        self.release(found);
        self.grid = Some(Held { record, twin: None, struck: Vec::new(), guess: None });
    }

    /// Changes the last drawn grid, if it is still here.
    pub fn amend(&mut self, change: impl FnOnce(Record) -> Record) {
        if let Some(held) = &mut self.grid {
            let record = held.twin.as_mut().unwrap_or(&mut held.record);
            *record = change(record.clone());
        }
    }

    /// Takes a candidate from the last drawn grid.
    pub fn strike(&mut self, cell: Cell, digit: Digit, found: &mut Found) {
        self.part_twins(found);
        if let Some(held) = self.grid.as_mut().filter(|held| !held.struck.contains(&(cell, digit))) {
            held.struck.push((cell, digit));
        }
    }

    /// Takes a line of statistics. They come after a solution, and so confirm it.
    pub fn statistics(&mut self, labels: &Labels, counts_givens: bool) {
        self.amend(|record| labels.apply(record));
        match (&mut self.grid, &self.lines) {
            (Some(held), _) if counts_givens => held.guess = None,
            (None, Lines::Waiting(held)) if counts_givens && held.len() == 1 => {
                self.lines = Lines::Alternating(Grid::EMPTY)
            }
            _ => {}
        }
    }

    /// Lets go of the last drawn grid, but for an error that shows it was misread.
    pub fn replace(&mut self, error: ReadError, found: &mut Found) {
        self.grid = None;
        self.error(error, found);
    }

    pub fn release(&mut self, found: &mut Found) {
        self.release_grid(found);
        if let Lines::Waiting(held) = &mut self.lines {
            found.extend(held.drain(..).map(Ok));
            self.lines = Lines::Separate;
        }
    }

    fn part_twins(&mut self, found: &mut Found) {
        if let Some(twin) = self.grid.as_mut().and_then(|held| held.twin.take()) {
            self.release_grid(found);
            self.grid = Some(Held { record: twin, twin: None, struck: Vec::new(), guess: None });
        }
    }

    fn release_grid(&mut self, found: &mut Found) {
        let Some(Held { mut record, twin, struck, guess }) = self.grid.take() else { return };
        if !struck.is_empty() {
            let mut marks = record.marks().copied().unwrap_or_else(|| Candidates::from_grid(&record.grid()));
            struck.into_iter().for_each(|(cell, digit)| marks.remove(cell, digit));
            record = record.with_marks(&marks);
        }
        if let Some((place, warning)) = guess {
            self.has_told_of_solution |= warning == Warning::SolutionSkipped;
            record = record.with_warning(place, warning);
        }
        found.extend([Some(record), twin].into_iter().flatten().map(Ok));
    }
}
