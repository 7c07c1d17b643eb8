//! Making puzzles and finding hints, in workers, so that input never waits for them.

mod lane;
mod stock;

use nonet_game::{Answer, Job, Level, NewGame};

use self::lane::Lane;
use self::stock::Stock;
use crate::action::Action;
use crate::app::dispatch;

/// Why a job is being done. Each purpose has a worker of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// The player waits for it.
    Wanted,
    /// It makes a game that the player may ask for later.
    Stock,
}

/// The worker's side: a job's text in, its answer's text out.
pub fn work(job: &str) -> Option<String> {
    Some(job.parse::<Job>().ok()?.run().to_string())
}

/// The page's side. Answers arrive as [`Action::Answer`].
#[derive(Debug)]
pub struct Engine {
    wanted: Lane,
    ahead: Lane,
    stock: Stock,
}

impl Engine {
    pub fn new(script: &str) -> Self {
        Self {
            wanted: Lane::new(script, |answer| dispatch(Action::Answer(Purpose::Wanted, answer))),
            ahead: Lane::new(script, |answer| dispatch(Action::Answer(Purpose::Stock, answer))),
            stock: Stock::default(),
        }
    }

    /// Starts a job that the player waits for, and gives up the one before.
    pub fn run(&mut self, job: &Job) {
        self.wanted.run(&job.to_string());
    }

    /// Gives up the job that nobody waits for any more, and gets ready for the next ones.
    pub fn idle(&mut self, fresh_seed: impl FnOnce() -> u64) {
        self.wanted.cancel();
        self.wanted.warm_up();
        if let Some(request) = self.stock.order(fresh_seed) {
            self.ahead.run(&Job::from(request).to_string());
        }
    }

    /// Takes a worker's reply, and returns the answer if the player waits for it.
    pub fn receive(&mut self, purpose: Purpose, reply: Option<String>) -> Option<Answer> {
        let answer: Option<Answer> = reply.and_then(|text| text.parse().ok());
        match purpose {
            Purpose::Wanted => {
                self.wanted.finish(answer.is_some());
                answer
            }
            Purpose::Stock => {
                self.ahead.finish(answer.is_some());
                self.stock.deliver(answer);
                None
            }
        }
    }

    /// A game of this level that is already made, with the request that it answers.
    pub fn take_ready(&mut self, level: Level) -> Option<(NewGame, Answer)> {
        self.stock.take(level)
    }
}
