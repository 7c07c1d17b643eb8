//! The `nonet` program: arguments, files, threads and progress around the Nonet libraries.

#![forbid(unsafe_code)]

mod batch;
mod commands;
mod engine;
mod input;
mod interrupt;
mod names;
mod output;
mod pipeline;
mod progress;
mod seed;
mod status;
mod steps;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    interrupt::install();
    commands::Cli::parse().run().unwrap_or_else(|error| status::of_failure(&error)).into()
}
