//! Runs the real program.

mod check;
mod equivalents;
mod generate;
mod hint;
mod play;
#[cfg(unix)]
mod play_in_terminal;
mod print;
mod run;
mod solve;
#[cfg(unix)]
mod terminal;
