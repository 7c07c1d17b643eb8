//! The level of each puzzle, on all cores.

use std::sync::{Mutex, PoisonError};
use std::thread;

use nonet_logic::{Level, Rater};
use nonet_solver::Puzzle;

use crate::progress::Progress;

/// A full grid has no level.
pub fn of(puzzles: &[Puzzle], threads: usize) -> Vec<Option<Level>> {
    let mut levels = vec![None; puzzles.len()];
    let progress = Progress::start(Some(puzzles.len() as u64));
    let waiting = Mutex::new(puzzles.iter().zip(&mut levels));
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = || {
        while let Some((puzzle, level)) = next() {
            *level = (!puzzle.givens().is_full()).then(|| level_of(puzzle));
            progress.advance(1);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(puzzles.len()) {
            // If a thread can't be started, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    levels
}

/// Whatever is above expert is master, so the long chains that take minutes to find are never looked for.
fn level_of(puzzle: &Puzzle) -> Level {
    let rater = Rater::new().cap(*Level::Expert.range().end());
    rater.rate(puzzle).map_or(Level::Master, |rating| rating.level())
}

/// The level's name with a capital.
pub fn caption(level: Level) -> String {
    let (initial, rest) = level.name().split_at(1);
    initial.to_uppercase() + rest
}
