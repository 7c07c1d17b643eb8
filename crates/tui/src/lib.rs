#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod app;
mod draw;
mod options;
mod system;
#[cfg(test)]
mod tests;

use std::io;

/// The crate nonet-game, whose types this one takes and gives.
pub use nonet_game as game;
use nonet_game::{LoadError, Notice};

pub use crate::options::{Options, Start};

/// Why the game could not be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// Standard output is not a terminal that can be drawn on, or there is none to read keys from.
    #[error("the game needs a terminal, and there is none")]
    NoTerminal,
    /// The save in [`Start::Save`] can't be opened.
    #[error("the save can't be opened")]
    Save(#[source] LoadError),
    /// The terminal failed. The game was saved first.
    #[error("the terminal failed")]
    Terminal(#[source] io::Error),
}

/// How the player left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    was_interrupted: bool,
    warnings: Vec<Notice>,
}

impl Report {
    /// Whether it was by Ctrl+C.
    pub fn was_interrupted(&self) -> bool {
        self.was_interrupted
    }

    /// What was shown in the game and is worth leaving on the screen: saves kept aside, a game not saved.
    pub fn warnings(&self) -> &[Notice] {
        &self.warnings
    }
}

/// Whether standard output is a terminal that the game can be drawn on.
pub fn has_terminal() -> bool {
    system::has_terminal()
}

/// Takes over the terminal until the player leaves, and then saves the game and restores the terminal.
///
/// It is meant to be a program's last act: it sets a panic hook and, on Unix, signal handlers. SIGTERM, SIGHUP
/// and SIGQUIT end the process as usual, once the game is saved and the terminal restored.
///
/// # Errors
///
/// When there is no terminal, the terminal fails, or the save to start from is refused. Trouble with the
/// folder of saves is no error: the player is warned, and plays on.
pub fn run(options: Options) -> Result<Report, PlayError> {
    system::run(options)
}
