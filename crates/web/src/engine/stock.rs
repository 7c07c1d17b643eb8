//! One game of each level, made before the player asks.

use nonet_game::{Answer, Level, NewGame};

#[derive(Debug, Default)]
pub struct Stock {
    ready: Vec<(Level, NewGame, Answer)>,
    /// An order that failed stays here, so a broken worker is not started over and over.
    ordered: Option<(Level, NewGame)>,
}

impl Stock {
    /// The next game to make, unless one is being made or none is lacking. The slowest come first.
    pub fn order(&mut self, fresh_seed: impl FnOnce() -> u64) -> Option<NewGame> {
        let is_lacking = |&level: &Level| self.ready.iter().all(|(made, ..)| *made != level);
        let level = Level::ALL.iter().copied().rev().find(is_lacking).filter(|_| self.ordered.is_none())?;
        let request = NewGame::level(level, fresh_seed());
        self.ordered = Some((level, request));
        Some(request)
    }

    pub fn deliver(&mut self, answer: Option<Answer>) {
        if let Some(answer) = answer
            && let Some((level, request)) = self.ordered.take()
        {
            self.ready.push((level, request, answer));
        }
    }

    pub fn take(&mut self, level: Level) -> Option<(NewGame, Answer)> {
        let index = self.ready.iter().position(|(made, ..)| *made == level)?;
        let (_, request, answer) = self.ready.swap_remove(index);
        Some((request, answer))
    }
}

#[cfg(test)]
mod tests {
    use nonet_game::Job;

    use super::*;
    use crate::engine::work;

    #[test]
    fn each_level_is_made_once_and_again_when_taken() {
        let mut stock = Stock::default();
        let mut orders = 0;
        while let Some(request) = stock.order(|| 7) {
            assert_eq!(stock.order(|| 8), None);
            stock.deliver(work(&Job::from(request).to_string()).and_then(|text| text.parse().ok()));
            orders += 1;
        }
        assert_eq!(orders, Level::ALL.len());
        assert_eq!(stock.take(Level::Hard).unwrap().0, NewGame::level(Level::Hard, 7));
        assert!(stock.take(Level::Hard).is_none());
        assert_eq!(stock.order(|| 9), Some(NewGame::level(Level::Hard, 9)));
    }

    #[test]
    fn a_failed_order_is_not_repeated() {
        let mut stock = Stock::default();
        assert!(stock.order(|| 1).is_some());
        stock.deliver(None);
        assert_eq!(stock.order(|| 2), None);
    }
}
