//! Asking for a game, and making it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use nonet_generator::{Generator, Target};
use nonet_logic::{Hinter, Level, Position, RateError, Rater, Technique};
use nonet_solver::Puzzle;

use crate::id::fingerprint;
use crate::sheet::{Content, Sheet};
use crate::{Date, Game, GameId, Origin};

/// A budget decides whether a puzzle is found, never which. So the search for a practice puzzle tries these in
/// turn, and can be cancelled in between.
const PRACTICE_BUDGETS: [u64; 3] = [10_000, 100_000, Generator::DEFAULT_BUDGET];

/// A request for a game. Equal requests give the same puzzle, on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NewGame(Request);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Request {
    Level(Level, u64),
    Daily(Date, Level),
    Practice(Technique, u64),
    Given(Puzzle),
}

/// Why a [`NewGame`] gave no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NewGameError {
    /// The puzzle has no blank cell.
    #[error("the puzzle has no blank cell")]
    NothingToSolve,
    /// The search for a puzzle that needs this technique gave up. Another seed may do better.
    #[error("no puzzle was found that needs the technique {0}")]
    NoPractice(Technique),
}

impl NewGame {
    /// The first puzzle of `seed` at `level`, as `nonet generate` makes it.
    pub const fn level(level: Level, seed: u64) -> Self {
        Self(Request::Level(level, seed))
    }

    /// The puzzle of [`Date::daily_seed`].
    pub const fn daily(date: Date, level: Level) -> Self {
        Self(Request::Daily(date, level))
    }

    /// A puzzle played up to where `technique` is the next step, with full notes unless that is a single.
    pub const fn practice(technique: Technique, seed: u64) -> Self {
        Self(Request::Practice(technique, seed))
    }

    /// The player's own puzzle. It is rated, to find its level.
    pub const fn given(puzzle: Puzzle) -> Self {
        Self(Request::Given(puzzle))
    }

    /// Makes the game here and now, which may take a while. To have it made elsewhere, give the request to
    /// [`Session::start`](crate::Session::start).
    ///
    /// # Errors
    ///
    /// When a given puzzle is full, or no puzzle turns up for a rare technique.
    pub fn start(&self, now: Duration) -> Result<Game, NewGameError> {
        let mut game = self.make(&AtomicBool::new(false))?;
        game.id = GameId(fingerprint(&format!("{}{}", self.code(), now.as_nanos())));
        game.keep_time(now);
        Ok(game)
    }

    pub(crate) fn make(&self, cancelled: &AtomicBool) -> Result<Game, NewGameError> {
        let game = |puzzle: Puzzle, origin, level| Game {
            origin,
            level,
            ..Game::unstarted(puzzle, Sheet::of(puzzle.givens()))
        };
        let seeded =
            |level, seed, origin| Ok(game(nonet_generator::puzzle(level, seed), origin, Some(level)));
        match self.0 {
            Request::Level(level, seed) => seeded(level, seed, Origin::Seed(seed)),
            Request::Daily(date, level) => seeded(level, date.daily_seed(level), Origin::Daily(date)),
            Request::Given(puzzle) if puzzle.givens().is_full() => Err(NewGameError::NothingToSolve),
            Request::Given(puzzle) => Ok(game(puzzle, Origin::Given, level_of(&puzzle))),
            Request::Practice(technique, seed) => {
                let (puzzle, start) =
                    practice(technique, seed, cancelled).ok_or(NewGameError::NoPractice(technique))?;
                let (origin, level) = (Origin::Practice(technique), level_of(&puzzle));
                Ok(Game { origin, level, ..Game::unstarted(puzzle, start) })
            }
        }
    }

    pub(crate) fn code(&self) -> String {
        match self.0 {
            Request::Level(level, seed) => format!("level {level} {seed}"),
            Request::Daily(date, level) => format!("daily {date} {level}"),
            Request::Practice(technique, seed) => format!("practice {technique} {seed}"),
            Request::Given(puzzle) => format!("given {puzzle}"),
        }
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        let (kind, rest) = code.split_once(' ')?;
        Some(match (kind, rest.split_once(' ')) {
            ("level", Some((level, seed))) => Self::level(level.parse().ok()?, seed.parse().ok()?),
            ("daily", Some((date, level))) => Self::daily(date.parse().ok()?, level.parse().ok()?),
            ("practice", Some((technique, seed))) => {
                Self::practice(technique.parse().ok()?, seed.parse().ok()?)
            }
            ("given", None) => Self::given(rest.parse().ok()?),
            _ => return None,
        })
    }
}

/// The rating stops where master begins, so even the hardest puzzle takes milliseconds.
fn level_of(puzzle: &Puzzle) -> Option<Level> {
    match Rater::new().cap(*Level::Expert.range().end()).rate(puzzle) {
        Ok(rating) => Some(rating.level()),
        Err(RateError::AboveCap) => Some(Level::Master),
        Err(_) => None,
    }
}

fn practice(technique: Technique, seed: u64, cancelled: &AtomicBool) -> Option<(Puzzle, Sheet)> {
    // Hardly a puzzle yields to full houses alone, but every easy one has some.
    let target = match technique {
        Technique::FullHouse => Target::new().level(Level::Easy),
        _ => Target::new().technique(technique),
    };
    let generator = Generator::new(target, seed).ok()?;
    let mut budgets = PRACTICE_BUDGETS.into_iter().take_while(|_| !cancelled.load(Ordering::Relaxed));
    let puzzle = budgets.find_map(|budget| generator.clone().budget(budget).puzzle(1).ok())?;
    let position = Hinter::new().advance_to(&Position::new(&puzzle), technique).ok()??;
    // Notes would give a single away.
    Some((puzzle, sheet_of(&position, technique > Technique::NakedSingle)))
}

fn sheet_of(position: &Position, with_notes: bool) -> Sheet {
    let mut sheet = Sheet::of(&position.grid());
    for cell in position.unsolved().iter().filter(|_| with_notes) {
        sheet[cell] = Content::Notes(position.at(cell));
    }
    sheet
}
