//! Runs the real program.

mod run;
mod solve;
