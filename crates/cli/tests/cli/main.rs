//! Runs the real program.

mod check;
mod equivalents;
mod generate;
mod run;
mod solve;
