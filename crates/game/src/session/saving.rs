//! When the store is written.

use std::time::Duration;

use super::Session;
use super::shelf::{SETTINGS, STATISTICS, game_key};
use super::slot::Slot;
use crate::{Game, Settings, Statistics, Status, Store};

/// What the store lacks, beside games.
#[derive(Debug, Default)]
pub(super) struct Unsaved {
    settings: bool,
    statistics: bool,
    /// Whether anything has changed since the last attempt. A failing store is not tried in between.
    is_due: bool,
    /// Whether the store may hold won games that are not in hand.
    pub has_won_games: bool,
}

impl Unsaved {
    pub fn settings(&mut self) {
        (self.settings, self.is_due) = (true, true);
    }
}

impl<S: Store> Session<S> {
    /// Whether [`Session::save`] has anything to write.
    pub fn should_save(&self, now: Duration) -> bool {
        self.unsaved.is_due || self.current.iter().chain(&self.parked).any(|slot| slot.is_due(now))
    }

    /// Writes whatever has changed: a move at once, and the clock every 15 seconds. Call it after drawing
    /// each frame, and after an [`Input::Pause`](crate::Input::Pause) when the player leaves.
    pub fn save(&mut self, now: Duration) {
        if let Some(game) = self.game_mut() {
            game.keep_time(now);
        }
        if !self.should_save(now) {
            return;
        }
        self.unsaved.is_due = false;
        for slot in self.current.iter_mut().chain(&mut self.parked) {
            slot.save(&mut self.shelf, &mut self.entropy, now);
            self.unsaved.statistics |= self.statistics.record(&slot.game);
        }
        self.parked.retain(|slot| !slot.is_stored);

        if self.unsaved.settings && self.merge_settings() {
            self.unsaved.settings = !self.shelf.write(SETTINGS, &self.settings.to_json());
        }
        self.save_statistics();
        if self.is_saved() {
            self.shelf.recovered();
        }
    }

    /// Whether the store took everything at the last [`Session::save`].
    pub fn is_saved(&self) -> bool {
        let is_stored = |slot: &Slot| slot.is_stored || !slot.was_attempted();
        self.current.iter().chain(&self.parked).all(is_stored)
            && (self.unsaved.is_due || !(self.unsaved.settings || self.unsaved.statistics))
    }

    /// A won game's save goes only once its result is safely in the statistics.
    fn save_statistics(&mut self) {
        let mut won = if self.unsaved.has_won_games { self.shelf.games() } else { Vec::new() };
        won.retain(|game| game.status() == Status::Won && Some(game.id) != self.game().map(Game::id));
        for game in &won {
            self.unsaved.statistics |= self.statistics.record(game);
        }
        if self.unsaved.statistics && self.merge_statistics() {
            self.unsaved.statistics = !self.shelf.write(STATISTICS, &self.statistics.to_json());
        }
        if !self.unsaved.statistics {
            // One that can't be removed does no harm, and is tried again in the next session.
            won.iter().for_each(|game| drop(self.shelf.store.remove(&game_key(game.id))));
            self.unsaved.has_won_games = false;
        }
    }

    /// Whether the key may now be written.
    pub(super) fn merge_settings(&mut self) -> bool {
        let Ok(stored) = self.shelf.load(SETTINGS, Settings::from_json) else { return false };
        self.settings.merge(&stored.unwrap_or_default());
        self.share_settings();
        true
    }

    /// Whether the key may now be written.
    pub(super) fn merge_statistics(&mut self) -> bool {
        let Ok(stored) = self.shelf.load(STATISTICS, Statistics::from_json) else { return false };
        let mut merged = stored.unwrap_or_default();
        merged.merge(&self.statistics);
        self.statistics = merged;
        true
    }
}
