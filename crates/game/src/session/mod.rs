//! A player's games, settings and statistics, kept in a store.

mod games;
mod notice;
mod saving;
mod shelf;
mod slot;

use std::time::Duration;

pub use self::notice::Notice;
use self::shelf::Shelf;
use self::slot::Slot;
use crate::id::Entropy;
use crate::job::{Finding, Task, Wanted};
use crate::{Answer, Game, Input, Job, NewGame, Setting, Settings, Statistics, Store, View};

/// All that a front end needs besides drawing: the game in hand, the unfinished ones, the settings and the
/// statistics, kept in a [`Store`] so that nothing is lost.
///
/// After each event, run the [job](Session::take_job) if there is one, draw the [view](Session::view), call
/// [`Session::save`] and show any [notice](Session::take_notice). Every `now` is the time since the Unix epoch.
///
/// Several sessions may share a store, so long as their calls to `save` don't overlap.
#[derive(Debug)]
pub struct Session<S> {
    shelf: Shelf<S>,
    entropy: Entropy,
    current: Option<Slot>,
    /// Games that the player has left, until they are safely stored.
    parked: Vec<Slot>,
    starting: Option<Wanted>,
    settings: Settings,
    statistics: Statistics,
    unsaved: saving::Unsaved,
}

impl<S: Store> Session<S> {
    /// Reads the settings. There is no game until one is resumed or started.
    ///
    /// `entropy` must differ from run to run: ids and fresh seeds come from it.
    pub fn open(store: S, entropy: u64) -> Self {
        let mut session = Self {
            shelf: Shelf::new(store),
            entropy: Entropy(entropy),
            current: None,
            parked: Vec::new(),
            starting: None,
            settings: Settings::default(),
            statistics: Statistics::default(),
            unsaved: saving::Unsaved::default(),
        };
        session.merge_settings();
        session
    }

    /// The store.
    pub fn store(&self) -> &S {
        &self.shelf.store
    }

    /// The game in hand.
    pub fn game(&self) -> Option<&Game> {
        self.current.as_ref().map(|slot| &slot.game)
    }

    fn game_mut(&mut self) -> Option<&mut Game> {
        self.current.as_mut().map(|slot| &mut slot.game)
    }

    /// What to draw at `now`, once there is a game.
    pub fn view(&self, now: Duration) -> Option<View> {
        self.game().map(|game| game.view(now))
    }

    /// Passes an input to the game in hand. While another is being made, [`Input::Cancel`] gives that up.
    pub fn handle(&mut self, input: Input, now: Duration) {
        if (input != Input::Cancel || self.starting.take().is_none())
            && let Some(game) = self.game_mut()
        {
            game.handle(input, now);
        }
    }

    /// A seed for a puzzle that the player has not seen. It is short enough to pass on by word of mouth.
    pub fn fresh_seed(&mut self) -> u64 {
        self.entropy.next() % 1_000_000_000_000
    }

    /// Asks for a new game, which is a [job](Session::take_job). The game in hand goes on until the answer
    /// comes, and is then kept. If the puzzle has an unfinished game already, that is resumed instead.
    pub fn start(&mut self, request: NewGame) {
        if let Some(game) = self.game_mut() {
            game.stop_thinking();
        }
        self.starting = Some(Wanted::new(Task::Start(request)));
    }

    /// Whether a new game is being made.
    pub fn is_starting(&self) -> bool {
        self.starting.is_some()
    }

    /// Whether any job's answer is still wanted. If not, a running job may be cancelled.
    pub fn is_waiting(&self) -> bool {
        self.is_starting() || self.game().is_some_and(Game::is_thinking)
    }

    /// The slow work that the session has begun to wait for. Each job is given out once, and makes the
    /// earlier ones stale.
    pub fn take_job(&mut self) -> Option<Job> {
        match &mut self.starting {
            Some(wanted) => wanted.take(),
            None => self.game_mut()?.take_job(),
        }
    }

    /// Takes a job's answer. One that is no longer wanted is ignored.
    pub fn receive(&mut self, answer: Answer, now: Duration) {
        match (&self.starting, &mut self.current) {
            (Some(wanted), _) => match wanted.accept(answer) {
                Some(Finding::Game(game)) => self.begin(*game, now),
                Some(Finding::NoGame(cause)) => {
                    self.starting = None;
                    self.shelf.notices.push(Notice::NoGame(cause));
                }
                Some(Finding::Steps(_)) | None => {}
            },
            (None, Some(slot)) => slot.game.receive(answer, now),
            (None, None) => {}
        }
    }

    /// The oldest notice that has not been taken.
    pub fn take_notice(&mut self) -> Option<Notice> {
        (!self.shelf.notices.is_empty()).then(|| self.shelf.notices.remove(0))
    }

    /// The player's settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes a setting, for this game and the later ones.
    pub fn set(&mut self, setting: Setting) {
        self.merge_settings();
        self.settings.set(setting);
        self.unsaved.settings();
        self.share_settings();
    }

    /// The results of this session and of every other that shares the store.
    pub fn statistics(&mut self) -> Statistics {
        self.merge_statistics();
        self.statistics.clone()
    }

    fn share_settings(&mut self) {
        if let Some(slot) = &mut self.current {
            slot.game.set_settings(&self.settings);
        }
    }
}
