//! Chores of the workspace, one module each.

#![forbid(unsafe_code)]

mod fixtures;
mod generated;
mod layers;
mod workspace;

use clap::Parser;

/// Chores of the Nonet workspace.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write the fixtures, and the pages made from them, from fixed seeds
    Fixtures {
        /// Write nothing, and fail if a file is stale
        #[arg(long)]
        check: bool,
    },
    /// Check that each crate uses only the crates that it may
    Layers,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Fixtures { check } => generated::sync(&fixtures::all()?, check, "cargo xtask fixtures"),
        Task::Layers => layers::check(),
    }
}
