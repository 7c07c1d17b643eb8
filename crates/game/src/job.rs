//! Slow work, as a request and an answer that can each travel as text.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use nonet_board::Candidates;
use nonet_logic::{Hinter, Position, Step};
use nonet_solver::Puzzle;

use crate::document::damaged;
use crate::id::fingerprint;
use crate::moves::{Edits, not_a};
use crate::sheet::Sheet;
use crate::{Game, LoadError, NewGame};

/// Work that may take too long to do between two frames: making a puzzle, or finding a hint.
///
/// Run it anywhere, and hand the [`Answer`] back to whatever gave it out. Both are `Send`, and for a web
/// worker both go to text and back with `to_string` and `parse`. That text is only for the same release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job(Task);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Start(NewGame),
    Hint(Puzzle, Box<Sheet>),
    Explain(Puzzle),
}

/// What a [`Job`] came to. It names its job by content, so it answers any equal job, whenever asked.
#[derive(Clone, Debug)]
pub struct Answer {
    job: u64,
    finding: Finding,
}

#[derive(Clone, Debug)]
pub(crate) enum Finding {
    Game(Box<Game>),
    NoGame(String),
    Steps(Vec<Step>),
}

impl Job {
    /// Does the work.
    pub fn run(&self) -> Answer {
        Answer { job: self.fingerprint(), finding: self.0.perform(&AtomicBool::new(false)) }
    }

    /// Does the work, but gives up with `None` once another thread has set `cancelled`.
    pub fn run_unless(&self, cancelled: &AtomicBool) -> Option<Answer> {
        let finding = self.0.perform(cancelled);
        (!cancelled.load(Ordering::Relaxed)).then(|| Answer { job: self.fingerprint(), finding })
    }

    fn fingerprint(&self) -> u64 {
        fingerprint(&self.to_string())
    }
}

/// Lets a front end make a game before the player asks for it.
impl From<NewGame> for Job {
    fn from(request: NewGame) -> Self {
        Self(Task::Start(request))
    }
}

impl Task {
    fn perform(&self, cancelled: &AtomicBool) -> Finding {
        let steps = |position: &Position, most: usize| {
            let path = Hinter::new().path(position).map_while(Result::ok);
            path.take(most).take_while(|_| !cancelled.load(Ordering::Relaxed)).collect()
        };
        match self {
            Self::Start(request) => match request.make(cancelled) {
                Ok(game) => Finding::Game(Box::new(game)),
                Err(error) => Finding::NoGame(error.to_string()),
            },
            Self::Hint(puzzle, sheet) => {
                let notes = Candidates::from_fn(|cell| sheet[cell].notes());
                let position = Position::with_progress(puzzle, &sheet.digits(), &notes);
                Finding::Steps(position.map_or(Vec::new(), |position| steps(&position, 1)))
            }
            Self::Explain(puzzle) => Finding::Steps(steps(&Position::new(puzzle), usize::MAX)),
        }
    }
}

impl fmt::Display for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Task::Start(request) => write!(f, "start {}", request.code()),
            Task::Hint(puzzle, sheet) => {
                write!(f, "hint {puzzle} {}", Edits(Sheet::of(puzzle.givens()).edits_to(sheet)))
            }
            Task::Explain(puzzle) => write!(f, "explain {puzzle}"),
        }
    }
}

impl FromStr for Job {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        let task = || match text.split_once(' ')? {
            ("start", request) => NewGame::from_code(request).map(Task::Start),
            ("hint", rest) => {
                let (givens, edits) = rest.split_once(' ').unwrap_or((rest, ""));
                let puzzle: Puzzle = givens.parse().ok()?;
                let mut sheet = Sheet::of(puzzle.givens());
                sheet.apply(&edits.parse::<Edits>().ok()?.0);
                Some(Task::Hint(puzzle, Box::new(sheet)))
            }
            ("explain", givens) => givens.parse().ok().map(Task::Explain),
            _ => None,
        };
        task().map(Self).ok_or_else(|| damaged(not_a("job", text)))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, body) = match &self.finding {
            Finding::Game(game) => ("game", game.to_json(Duration::ZERO)),
            Finding::NoGame(cause) => ("no-game", cause.clone()),
            Finding::Steps(steps) => ("steps", encode(steps).ok_or(fmt::Error)?),
        };
        write!(f, "{} {kind} {body}", self.job)
    }
}

impl FromStr for Answer {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        let unknown = || damaged(not_a("job's answer", text));
        let (job, rest) = text.split_once(' ').ok_or_else(unknown)?;
        let finding = match rest.split_once(' ').ok_or_else(unknown)? {
            ("game", save) => Finding::Game(Box::new(Game::load(save)?)),
            ("no-game", cause) => Finding::NoGame(cause.to_owned()),
            ("steps", steps) => Finding::Steps(decode(steps).ok_or_else(unknown)?),
            _ => return Err(unknown()),
        };
        Ok(Self { job: job.parse().map_err(|_| unknown())?, finding })
    }
}

/// Postcard in hexadecimal. As JSON, steps take several times the code, which a browser must download.
fn encode(steps: &[Step]) -> Option<String> {
    let nibbles = postcard::to_allocvec(steps).ok()?.into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    nibbles.map(|nibble| char::from_digit(nibble.into(), 16)).collect()
}

fn decode(text: &str) -> Option<Vec<Step>> {
    let mut bytes = Vec::new();
    for at in (0..text.len()).step_by(2) {
        bytes.push(u8::from_str_radix(text.get(at..at + 2)?, 16).ok()?);
    }
    postcard::from_bytes(&bytes).ok()
}

/// A job whose answer is awaited.
#[derive(Clone, Debug)]
pub(crate) struct Wanted {
    job: Job,
    is_taken: bool,
}

impl Wanted {
    pub fn new(task: Task) -> Self {
        Self { job: Job(task), is_taken: false }
    }

    pub fn task(&self) -> &Task {
        &self.job.0
    }

    pub fn take(&mut self) -> Option<Job> {
        (!std::mem::replace(&mut self.is_taken, true)).then(|| self.job.clone())
    }

    pub fn accept(&self, answer: Answer) -> Option<Finding> {
        (answer.job == self.job.fingerprint()).then_some(answer.finding)
    }
}
