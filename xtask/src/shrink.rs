//! The settings of cargo, rustc and wasm-opt that make a WebAssembly module smallest once it is gzipped.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace;

/// The standard library is compiled too, for size. These flags and rustc's are unstable.
pub const CARGO_FLAGS: [&str; 2] = ["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"];

pub const RUSTC_FLAGS: [&str; 6] = [
    // The solver and the rating leave out some code that only saves time.
    "--cfg=nonet_small",
    "-Zunstable-options",
    // A panic is a bare trap, with no message or place.
    "-Cpanic=immediate-abort",
    "-Zlocation-detail=none",
    "-Zfmt-debug=shallow",
    // These names start with the module, so that sorting by them brings like functions together.
    "-Csymbol-mangling-version=legacy",
];

/// What rustc's output may use. The browsers of docs/web.md have them all.
const FEATURES: [&str; 7] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
    "--enable-simd",
];

const PASSES: [&str; 13] = [
    "--low-memory-unused",
    "--zero-filled-memory",
    // These three shorten the code, but take away the repeats that gzip finds.
    "--skip-pass=inlining-optimizing",
    "--skip-pass=local-cse",
    "--skip-pass=merge-similar-functions",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "-Oz",
    // Alignment is only a hint, and one value for every load and store compresses better.
    "--dealign",
    "--reorder-functions-by-name",
    "--strip-debug",
];

pub fn require_wasm_opt() -> Result<()> {
    let version = Command::new("wasm-opt").arg("--version").output();
    version.map(drop).context("--small needs wasm-opt on PATH, from binaryen 121 or later")
}

/// Rewrites `module`, which must still have the names of its functions.
pub fn optimise(module: &Path) -> Result<()> {
    workspace::run(Command::new("wasm-opt").args(FEATURES).args(PASSES).arg(module).arg("-o").arg(module))
}
