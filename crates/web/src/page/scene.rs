//! All that is on show at one moment, as plain data: a game, a puzzle being typed in, or nothing yet.

use nonet_board::{ByCell, ByDigit};
use nonet_game::{Cell, CellSet, Digit, Draft, House, Link, Mark, Role, Status, View};

use super::card::Card;
use super::look::CellLook;
use super::widgets::level_title;

/// What the player is doing, which decides how the space beside the board is shared out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Play,
    Hint,
    Walk,
    Edit,
    Over,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Hint => "hint",
            Self::Walk => "walk",
            Self::Edit => "edit",
            Self::Over => "over",
        }
    }
}

/// Why the board is covered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Veil {
    Paused,
    Making,
    NoGame,
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub mode: Mode,
    /// How the game stands, if a game is on show.
    pub status: Option<Status>,
    pub veil: Option<Veil>,
    pub title: String,
    pub clock: String,
    pub cells: ByCell<CellLook>,
    pub cursor: Cell,
    /// The cells that a hint's first stages point to.
    pub region: CellSet,
    pub houses: Vec<(House, Role)>,
    pub links: Vec<Link>,
    pub remaining: ByDigit<Option<usize>>,
    pub chosen: Option<Digit>,
    pub note_mode: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub card: Card,
}

impl Scene {
    pub fn empty(is_starting: bool) -> Self {
        Self {
            mode: Mode::Play,
            status: None,
            veil: Some(if is_starting { Veil::Making } else { Veil::NoGame }),
            title: "Nonet".into(),
            clock: String::new(),
            cells: ByCell::from_fn(CellLook::blank),
            cursor: Cell::ALL[0],
            region: CellSet::EMPTY,
            houses: Vec::new(),
            links: Vec::new(),
            remaining: ByDigit::splat(None),
            chosen: None,
            note_mode: false,
            can_undo: false,
            can_redo: false,
            card: Card::welcome(),
        }
    }

    pub fn of_game(view: &View, is_starting: bool) -> Self {
        let (status, hint) = (view.status(), view.hint());
        let is_paused = status == Status::Paused;
        let mode = match status {
            Status::Explaining => Mode::Walk,
            Status::Won | Status::SolutionShown => Mode::Over,
            _ if hint.is_some() => Mode::Hint,
            _ => Mode::Play,
        };
        Self {
            mode,
            status: Some(status),
            veil: if is_starting { Some(Veil::Making) } else { is_paused.then_some(Veil::Paused) },
            title: level_title(view.level()),
            clock: view.clock().map(|clock| clock.to_string()).unwrap_or_default(),
            cells: ByCell::from_fn(|cell| CellLook::of_game(view.cell(cell))),
            cursor: view.cursor(),
            region: Cell::ALL
                .into_iter()
                .filter(|&cell| view.cell(cell).mark() == Some(Mark::Region))
                .collect(),
            houses: hint.map(|hint| hint.houses().to_vec()).unwrap_or_default(),
            links: hint.map(|hint| hint.links().to_vec()).unwrap_or_default(),
            remaining: ByDigit::from_fn(|digit| (!is_paused).then(|| view.remaining(digit))),
            chosen: view.chosen_digit(),
            note_mode: view.note_mode(),
            can_undo: view.can_undo(),
            can_redo: view.can_redo(),
            card: Card::of_game(view),
        }
    }

    pub fn of_draft(draft: &Draft) -> Self {
        let trouble = draft.trouble();
        Self {
            mode: Mode::Edit,
            veil: None,
            title: "Your puzzle".into(),
            cells: ByCell::from_fn(|cell| CellLook::of_draft(draft, cell, trouble.contains(cell))),
            cursor: draft.cursor(),
            card: Card::of_draft(draft),
            ..Self::empty(false)
        }
    }
}
