//! Runs the real program.

mod check;
mod equivalents;
mod generate;
mod print;
mod run;
mod solve;
