//! Pairs a puzzle with what follows and belongs to it: its solution, a player's progress, its statistics.
//!
//! A drawn grid waits here until it is clear that nothing more does.

use std::collections::VecDeque;

use nonet_board::Grid;

use super::alternation::Alternation;
use super::saved::{Progress, SavedGame};
use crate::read::cells::{self, completes, continues};
use crate::read::labels::{self, Labels};
use crate::read::results::Results;
use crate::{Layout, Place, ReadError, Record, Warning};

/// The solutions at the end of a page are looked for among this many drawn puzzles before them.
const MOST_REMEMBERED: usize = 1000;

/// Something whole that the input has.
#[derive(Debug)]
pub(super) enum Item {
    /// A drawn grid. Simple Sudoku, whose frames have stars, stacks the states of one game.
    Grid {
        record: Record,
        has_stars: bool,
    },
    /// A puzzle on one line.
    Line(Record),
    /// A row of a table, whose header has said which column is the puzzle.
    TableRow(Record),
    /// A part of the saved game of the last grid.
    Progress(Result<Progress, ReadError>),
    /// A `name: value` line under a puzzle.
    Statistics {
        labels: Labels,
        counts_givens: bool,
    },
    /// A heading that speaks of solutions.
    SolutionsFollow,
    /// A line that was skipped, but may have been meant as a record.
    Doubtful(Place, Warning),
    /// Nothing after this belongs to a puzzle before it.
    Boundary,
    Error(ReadError),
    /// An error that stands for the whole input, if that has nothing else.
    NoSudoku(ReadError),
}

/// What a drawn grid is to the one that is held.
enum Relation {
    Solution,
    PencilMarks,
    /// The player's digits.
    Position,
    /// The same grid again.
    Repeat,
    Unrelated,
}

#[derive(Debug)]
struct Held {
    game: SavedGame,
    /// The same grid again: an untouched game if pencil marks follow, and else a record of its own.
    repeat: Option<Record>,
    /// The warning for a grid that was taken to belong to this one, with no title to confirm it.
    warning: Option<(Place, Warning)>,
}

#[derive(Debug, Default)]
pub(super) struct Pairer {
    /// Whether the layout was named, so that every grid is a record.
    is_literal: bool,
    held: Option<Held>,
    alternation: Alternation,
    /// The givens of the last record.
    previous: Option<Grid>,
    drawn_puzzles: VecDeque<Grid>,
    /// Whether a title has announced solutions, and only solutions have come since.
    is_in_solutions: bool,
    /// The warnings that are given only once.
    warned: Vec<Warning>,
    /// The warning about a skipped line, until there is a record to carry it.
    waiting_warning: Option<(Place, Warning)>,
    no_sudoku: Option<ReadError>,
    has_items: bool,
}

impl Pairer {
    pub fn new(layout: Option<Layout>) -> Self {
        let is_literal = matches!(layout, Some(Layout::Line | Layout::Grid));
        let alternation = if is_literal { Alternation::No } else { Alternation::Start };
        Self { is_literal, alternation, ..Self::default() }
    }

    /// Whether one-line puzzles would pass unchanged.
    pub fn is_idle(&self) -> bool {
        self.is_in_list() && self.waiting_warning.is_none()
    }

    pub fn waiting_warning(&self) -> Option<(Place, Warning)> {
        self.waiting_warning
    }

    /// Whether the input has shown itself to be a list of one-line puzzles.
    pub fn is_in_list(&self) -> bool {
        self.held.is_none() && matches!(self.alternation, Alternation::No)
    }

    /// Notes the last puzzle that the fast path has read.
    pub fn note_puzzle(&mut self, givens: &Grid) {
        self.previous = Some(*givens);
    }

    pub fn take(&mut self, item: Item, results: &mut Results) {
        let is_first = !self.has_items;
        if !matches!(item, Item::Statistics { .. } | Item::SolutionsFollow) {
            results.extend(self.no_sudoku.take().map(Err));
            self.has_items = true;
        }
        match item {
            // Solutions and positions are told by the classic rules.
            Item::Grid { record, .. } | Item::Line(record) if record.variant().is_some() => {
                self.release(results);
                self.previous = None;
                results.push_back(Ok(self.warn_once(record)));
            }
            Item::Grid { record, has_stars } => self.grid(record, has_stars, results),
            Item::Line(record) => self.line(record, results),
            Item::TableRow(record) => {
                self.release(results);
                (self.alternation, self.previous) = (Alternation::No, Some(*record.givens()));
                results.push_back(Ok(self.warn_once(record)));
            }
            Item::Progress(progress) => self.progress(progress, results),
            Item::Statistics { labels, counts_givens } => self.statistics(&labels, counts_givens),
            Item::SolutionsFollow => self.is_in_solutions = true,
            Item::Doubtful(_, warning) if self.warned.contains(&warning) => {}
            Item::Doubtful(place, warning) => _ = self.waiting_warning.get_or_insert((place, warning)),
            Item::Boundary => self.release(results),
            Item::NoSudoku(error) if is_first => self.no_sudoku = Some(error),
            Item::Error(error) | Item::NoSudoku(error) => {
                // A line that turns out to be an error is not skipped.
                self.waiting_warning.take_if(|(place, _)| error.place() == Some(*place));
                self.release(results);
                results.push_back(Err(error));
            }
        }
    }

    pub fn finish(&mut self, results: &mut Results) {
        self.release(results);
        results.extend(self.no_sudoku.take().map(|error| Err(error.into_fatal())));
    }

    fn line(&mut self, record: Record, results: &mut Results) {
        let previous = self.previous.replace(*record.givens());
        if !self.is_literal && is_named_solution(&record) {
            if !previous.is_some_and(|puzzle| completes(&puzzle, record.givens())) {
                self.release(results);
                self.held = Some(Held::new(record));
            }
            return;
        }
        self.drop_solution_of(&record);
        self.release_grid(results);
        let record = self.warn_once(record);
        self.alternation.take(record, results);
    }

    fn grid(&mut self, record: Record, has_stars: bool, results: &mut Results) {
        let (later, previous) = (*record.givens(), self.previous.replace(*record.givens()));
        let place = record.place().unwrap_or(Place::new(1, 1));
        let relation =
            self.held.as_ref().filter(|_| !self.is_literal).map(|held| held.relation(&record, has_stars));
        let is_unrelated = matches!(relation, None | Some(Relation::Unrelated));
        if is_unrelated && self.is_listed_solution(&record, previous) {
            return;
        }
        let warning = |warning: Warning| record.title().is_none().then_some((place, warning));
        match (relation, &mut self.held) {
            (Some(Relation::Solution), Some(held)) => held.warning = warning(Warning::SolutionSkipped),
            (Some(Relation::PencilMarks), Some(held)) => {
                let is_untouched = held.repeat.take().is_some() || held.game.has_entries();
                let position = if is_untouched { held.game.record().grid() } else { later };
                held.game.amend(|game| cells::with_marks_of(game.with_entries(&position), &record));
                held.warning = None;
            }
            (Some(Relation::Position), Some(held)) => {
                held.warning = warning(Warning::StateJoined);
                self.progress(Ok(Progress::Position(later, place)), results);
            }
            (Some(Relation::Repeat), Some(held)) => held.repeat = Some(record),
            _ => {
                self.drop_solution_of(&record);
                self.release(results);
                if self.drawn_puzzles.len() == MOST_REMEMBERED {
                    self.drawn_puzzles.pop_front();
                }
                self.drawn_puzzles.extend(Some(later).filter(|grid| !grid.is_full()));
                self.held = Some(Held::new(record));
            }
        }
    }

    /// Generators write the solution first, and then the puzzle that they made of it.
    fn drop_solution_of(&mut self, puzzle: &Record) {
        let is_its_solution =
            |held: &Record| is_named_solution(held) && completes(puzzle.givens(), held.givens());
        self.held.take_if(|held| !self.is_literal && is_its_solution(held.game.record()));
    }

    /// Whether `record` stands under the word "solution", and completes some puzzle before it.
    fn is_listed_solution(&mut self, record: &Record, previous: Option<Grid>) -> bool {
        let is_announced = self.is_in_solutions || record.title().is_some_and(labels::names_a_solution);
        let mut puzzles = self.drawn_puzzles.iter().chain(&previous);
        self.is_in_solutions =
            !self.is_literal && is_announced && puzzles.any(|it| completes(it, record.givens()));
        self.is_in_solutions
    }

    /// Without a held grid, the progress belongs to a puzzle that has already been refused.
    fn progress(&mut self, progress: Result<Progress, ReadError>, results: &mut Results) {
        // Progress belongs to the later of two equal grids.
        if let Some(repeat) = self.held.as_mut().and_then(|held| held.repeat.take()) {
            self.release_grid(results);
            self.held = Some(Held::new(repeat));
        }
        if let Some(held) = &mut self.held
            && let Err(error) = progress.and_then(|progress| held.game.apply(progress))
        {
            self.held = None;
            results.push_back(Err(error));
        }
    }

    /// Statistics come after a solution, and so confirm it.
    fn statistics(&mut self, labels: &Labels, counts_givens: bool) {
        match &mut self.held {
            Some(Held { repeat: Some(repeat), .. }) => *repeat = labels.apply(repeat.clone()),
            Some(held) => {
                held.game.amend(|record| labels.apply(record));
                held.warning.take_if(|_| counts_givens);
            }
            None if counts_givens => self.alternation.confirm(),
            None => {}
        }
    }

    fn release(&mut self, results: &mut Results) {
        self.release_grid(results);
        self.alternation.release(results);
    }

    fn release_grid(&mut self, results: &mut Results) {
        let Some(Held { game, repeat, warning }) = self.held.take() else { return };
        let record =
            warning.into_iter().fold(game.finish(), |record, (place, it)| record.with_warning(place, it));
        results.push_back(Ok(self.warn_once(record)));
        results.extend(repeat.map(Ok));
    }

    /// A file that skips something for one puzzle does so for all.
    fn warn_once(&mut self, mut record: Record) -> Record {
        if let Some((place, warning)) = self.waiting_warning.take_if(|_| record.warning().is_none()) {
            record = record.with_warning(place, warning);
        }
        match record.warning() {
            Some((_, warning)) if self.warned.contains(&warning) => record.without_warning(),
            Some((_, warning)) if is_told_once(warning) => {
                self.warned.push(warning);
                record
            }
            _ => record,
        }
    }
}

fn is_told_once(warning: Warning) -> bool {
    !matches!(
        warning,
        Warning::LoneCandidates | Warning::StateJoined | Warning::PositionInferred | Warning::CountedFromZero
    )
}

fn is_named_solution(record: &Record) -> bool {
    record.givens().is_full() && record.title().is_some_and(labels::names_a_solution)
}

impl Held {
    fn new(record: Record) -> Self {
        Self { game: SavedGame::new(record), repeat: None, warning: None }
    }

    fn relation(&self, record: &Record, has_stars: bool) -> Relation {
        let (held, later, title) = (self.game.record(), record.givens(), record.title());
        let is_named_state = title.is_some_and(labels::names_a_state);
        let may_be_progress = held.marks().is_none() && (title.is_none() || is_named_state);
        if !continues(held.givens(), later) {
            // A position that changes a given is an error, and no other puzzle.
            let kept = held.givens().digits().filter(|&(cell, digit)| later.get(cell) == Some(digit)).count();
            let is_changed =
                held.givens().filled().is_subset(later.filled()) && kept + 3 >= held.givens().filled().len();
            let is_position =
                may_be_progress && (is_named_state || has_stars) && is_changed && kept >= cells::FEWEST_CLUES;
            return if is_position { Relation::Position } else { Relation::Unrelated };
        }
        match () {
            () if title.is_none_or(labels::names_a_solution) && completes(held.givens(), later) => {
                Relation::Solution
            }
            () if !may_be_progress => Relation::Unrelated,
            () if record.marks().is_some() => Relation::PencilMarks,
            () if later == held.givens() && has_stars && self.repeat.is_none() => Relation::Repeat,
            () if later != held.givens() && (has_stars || is_named_state) && !self.game.has_entries() => {
                Relation::Position
            }
            () => Relation::Unrelated,
        }
    }
}
