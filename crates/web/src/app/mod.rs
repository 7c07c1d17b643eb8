//! Joins the three parts: each action goes to the session, and then the page is drawn and the game saved.

mod opening;
mod perform;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use nonet_game::{Draft, Game, Input, Session, Status};

use crate::action::{Action, Sheet};
use crate::browser::{self, Timer};
use crate::engine::Engine;
use crate::input;
use crate::page::{Notice, Page, Scene};
use crate::storage::LocalStore;

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
    static WAITING: RefCell<VecDeque<Action>> = const { RefCell::new(VecDeque::new()) };
}

pub fn start(worker_script: &str) {
    let mut app = App::new(worker_script);
    app.session.resume_last(browser::now());
    APP.set(Some(app));
    input::watch_window();
    dispatch(Action::FollowAddress);
}

/// Acts on `action`. Drawing fires events of its own, whose actions wait their turn.
pub fn dispatch(action: Action) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(action));
    APP.with(|app| {
        if let Ok(Some(app)) = app.try_borrow_mut().as_deref_mut() {
            while let Some(action) = WAITING.with_borrow_mut(VecDeque::pop_front) {
                app.turn(action);
            }
        }
    });
}

#[derive(Debug)]
struct App {
    session: Session<LocalStore>,
    engine: Engine,
    page: Page,
    ticker: Timer,
    /// The time of the action in hand.
    now: Duration,
    /// The puzzle being typed in, which stands in front of the game.
    draft: Option<Draft>,
    /// What to send to the game that is being made, once it is there.
    first_input: Option<Input>,
    is_visible: bool,
    /// Whether the pause is ours, for as long as the player can't see the game.
    is_away: bool,
}

impl App {
    fn new(worker_script: &str) -> Self {
        Self {
            session: Session::open(LocalStore, browser::entropy()),
            engine: Engine::new(worker_script),
            page: Page::new(),
            ticker: Timer::new(|| dispatch(Action::Redraw)),
            now: browser::now(),
            draft: None,
            first_input: None,
            is_visible: !browser::document().hidden(),
            is_away: false,
        }
    }

    fn turn(&mut self, action: Action) {
        self.now = browser::now();
        self.perform(action);
        self.pause_while_away();
        self.feed_engine();
        self.draw();
        self.session.save(self.now);
        while let Some(notice) = self.session.take_notice() {
            self.page.notify(Notice::warning(notice.to_string()));
        }
    }

    fn status(&self) -> Option<Status> {
        self.session.game().map(Game::status)
    }

    fn pause_while_away(&mut self) {
        let is_elsewhere =
            !matches!(self.page.sheet(), None | Some(Sheet::Menu | Sheet::Question(_) | Sheet::Settings));
        let is_watching = self.is_visible && self.draft.is_none() && !is_elsewhere;
        if !is_watching && self.status() == Some(Status::Playing) {
            self.is_away = true;
            self.session.handle(Input::Pause, self.now);
        } else if is_watching && std::mem::take(&mut self.is_away) {
            self.session.handle(Input::Resume, self.now);
        }
    }

    fn feed_engine(&mut self) {
        if !self.session.is_starting()
            && let Some(input) = self.first_input.take()
        {
            self.session.handle(input, self.now);
        }
        if let Some(job) = self.session.take_job() {
            self.engine.run(&job);
        } else if !self.session.is_waiting() {
            self.engine.stand_by();
        }
    }

    fn draw(&mut self) {
        let view = self.session.view(self.now);
        let scene = match (&self.draft, &view) {
            (Some(draft), _) => Scene::of_draft(draft),
            (None, Some(view)) => Scene::of_game(view, self.session.is_starting()),
            (None, None) => Scene::empty(self.session.is_starting()),
        };
        match (view.as_ref().and_then(|view| view.question()), self.page.sheet()) {
            (Some(question), None) => self.show(Sheet::Question(question)),
            (None, Some(Sheet::Question(_))) => self.page.close_sheet(),
            _ => {}
        }
        self.page.draw(&scene, self.session.settings());

        let running = view.filter(|view| view.status() == Status::Playing);
        self.ticker.set(running.map(|view| 1000 - view.elapsed().subsec_millis()));
    }

    fn show(&mut self, sheet: Sheet) {
        self.page.open_sheet(sheet, &mut self.session);
    }
}
