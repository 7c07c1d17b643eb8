//! Going from one game to another.

use std::time::Duration;

use super::shelf::game_key;
use super::slot::Slot;
use super::{Notice, Session};
use crate::{Game, GameId, Input, LoadError, Origin, Status, Store, Summary};

impl<S: Store> Session<S> {
    /// The games that [`Session::resume`] can bring back, the last played first. The game in hand is not
    /// among them.
    pub fn unfinished(&mut self) -> Vec<Summary> {
        let mut games = self.other_games();
        games.retain(|game| game.status != Status::Won);
        games
    }

    /// Takes up the game that was played last, unless it ended. Tells whether it did.
    pub fn resume_last(&mut self, now: Duration) -> bool {
        let last = self.other_games().into_iter().next();
        last.is_some_and(|last| last.status == Status::Playing && self.resume(last.id, now))
    }

    /// Takes up an unfinished game and keeps the one in hand. Tells whether the game was found.
    pub fn resume(&mut self, id: GameId, now: Duration) -> bool {
        if self.game().map(Game::id) == Some(id) {
            self.starting = None;
            self.handle(Input::Resume, now);
            return true;
        }
        let slot = match self.parked.iter().position(|slot| slot.game.id == id) {
            Some(index) => Some(self.parked.remove(index)),
            None => self.shelf.load_game(id).ok().flatten().map(Slot::loaded),
        };
        slot.map(|slot| self.switch_to(slot, now)).is_some()
    }

    /// Deletes an unfinished game for good. The game in hand can't be deleted.
    pub fn discard(&mut self, id: GameId) {
        if self.game().map(Game::id) != Some(id) {
            self.parked.retain(|slot| slot.game.id != id);
            if let Err(error) = self.shelf.store.remove(&game_key(id)) {
                self.shelf.notices.push(Notice::NotSaved(error.to_string()));
            }
        }
    }

    /// Takes up the game in a save, from [`Game::to_json`] of any front end. If the store has that game with
    /// other moves, both are kept.
    ///
    /// # Errors
    ///
    /// As [`Game::from_json`]. The game in hand then goes on.
    pub fn import(&mut self, text: &str, now: Duration) -> Result<(), LoadError> {
        let mut game = Game::load(text)?;
        let stored = self.shelf.load_game(game.id).ok().flatten();
        let in_memory = self.current.iter().chain(&self.parked).map(|slot| &slot.game);
        match in_memory.chain(&stored).find(|known| known.id == game.id) {
            Some(known) if known.history == game.history => {
                self.resume(game.id, now);
                return Ok(());
            }
            Some(_) => game.id = GameId(self.entropy.next()),
            None => {}
        }
        // The other machine's clock may be ahead, which would keep this game the last played for good.
        game.last_played = now;
        self.switch_to(Slot::new(game), now);
        Ok(())
    }

    /// Catches up with other sessions on the same store: with their settings, and with their moves in the
    /// game in hand if this session has made none of its own. Call it when the player comes back.
    pub fn refresh(&mut self, now: Duration) {
        if let Some(slot) = &mut self.current
            && let Some(mut game) = slot.successor(&mut self.shelf)
        {
            game.paused = slot.game.paused && game.status() == Status::Playing;
            game.keep_time(now);
            *slot = Slot::loaded(game);
        }
        self.merge_settings();
        self.share_settings();
    }

    /// Takes up a newly made game, or an unfinished one of the same puzzle.
    pub(super) fn begin(&mut self, mut game: Game, now: Duration) {
        let is_whole = |origin| !matches!(origin, Origin::Practice(_));
        let is_twin = |old: &Summary| {
            old.givens == *game.puzzle.givens() && old.status == Status::Playing && is_whole(old.origin)
        };
        let twin = self.game().map(Game::summary).into_iter().chain(self.other_games()).find(is_twin);
        if is_whole(game.origin) && twin.is_some_and(|twin| self.resume(twin.id, now)) {
            if let Some(game) = self.game_mut().filter(|game| game.history.last().is_some()) {
                game.message = Some("This is your unfinished game of this puzzle.".into());
            }
        } else {
            game.id = GameId(self.entropy.next());
            self.switch_to(Slot::new(game), now);
        }
    }

    fn switch_to(&mut self, mut slot: Slot, now: Duration) {
        if let Some(mut left) = self.current.take() {
            left.game.stop_thinking();
            left.game.handle(Input::Pause, now);
            slot.game.last_played = left.game.last_played.saturating_add(Duration::from_millis(1));
            self.unsaved.has_won_games |= left.game.won.is_some();
            self.parked.push(left);
        }
        slot.game.handle(Input::Resume, now);
        slot.game.revision += 1;
        self.current = Some(slot);
        self.starting = None;
        self.share_settings();
    }

    /// Every game but the one in hand, the last played first.
    fn other_games(&mut self) -> Vec<Summary> {
        let stored = self.shelf.games();
        let mut games: Vec<Summary> = Vec::new();
        for game in self.parked.iter().map(|slot| &slot.game).chain(&stored) {
            if Some(game.id) != self.game().map(Game::id) && games.iter().all(|known| known.id != game.id) {
                let place = games.partition_point(|known| known.last_played >= game.last_played);
                games.insert(place, game.summary());
            }
        }
        self.unsaved.has_won_games |= games.iter().any(|game| game.status == Status::Won);
        games
    }
}
