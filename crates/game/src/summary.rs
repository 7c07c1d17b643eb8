use std::time::Duration;

use nonet_board::Grid;
use nonet_logic::Level;

use crate::readable::readable;
use crate::{Game, GameId, Origin, Status};

readable! {
    /// A game in brief, for a list.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Summary {
        /// What tells the game from others.
        id: GameId,
        /// The puzzle's level, if it was rated.
        level: Option<Level>,
        /// Where the puzzle came from.
        origin: Origin,
        /// How the game stands.
        status: Status,
        /// The time played.
        elapsed: Duration,
        /// The latest `now` that the game was told.
        last_played: Duration,
        /// The puzzle's givens.
        givens: Grid,
        /// How many cells the player has filled.
        filled: usize,
        /// How many cells the puzzle leaves for the player, filled or not.
        blanks: usize,
    }
}

impl Game {
    /// The game in brief, as of its last input.
    pub fn summary(&self) -> Summary {
        let givens = *self.puzzle.givens();
        Summary {
            id: self.id,
            level: self.level,
            origin: self.origin,
            status: self.ending().unwrap_or(Status::Playing),
            elapsed: self.stopwatch.read(Duration::ZERO),
            last_played: self.last_played,
            givens,
            filled: (self.sheet().digits().filled() & givens.blanks()).len(),
            blanks: givens.blanks().len(),
        }
    }
}
