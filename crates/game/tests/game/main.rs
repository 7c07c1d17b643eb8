//! The game through its public API, as a front end uses it.

mod clock;
mod example;
mod hints;
mod moves;
mod new_games;
mod pointer;
mod properties;
mod saves;
mod sessions;
mod table;
