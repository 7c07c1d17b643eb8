//! A committed listing of each library's public API, so that no change to it goes unseen.
//!
//! It is made from rustdoc's JSON, which alone sees through macros. That format is unstable, so it is read loosely,
//! and whatever is not understood shows in the listing as raw JSON.

mod items;
mod syntax;

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result, ensure};

use crate::generated::{self, Generated};
use crate::workspace::{self, Package};

pub fn sync(check: bool) -> Result<()> {
    let libraries = workspace::libraries()?;
    // A folder of its own, because the variable that unlocks JSON makes cargo build everything again.
    let target = workspace::root().join("target/api");
    workspace::run(
        workspace::cargo()
            .args(["doc", "--quiet", "--lib", "--no-deps", "--all-features", "--target-dir"])
            .arg(&target)
            .args(libraries.iter().flat_map(|library| ["--package", &library.name]))
            .env("RUSTC_BOOTSTRAP", "1")
            .env("RUSTDOCFLAGS", "-Zunstable-options --output-format=json --cap-lints=allow"),
    )?;

    let (mut files, mut lost) = (Vec::new(), 0);
    for library in &libraries {
        let json = target.join("doc").join(library.name.replace('-', "_") + ".json");
        let json = fs::read(&json).with_context(|| format!("can't read {}", json.display()))?;
        let listing = listing(library, &serde_json::from_slice(&json)?);
        let path = format!("fixtures/api/{}.txt", library.name);
        let committed = fs::read_to_string(workspace::root().join(&path)).unwrap_or_default();
        for line in missing_from(&listing, &committed) {
            println!("{}: removed or changed: {line}", library.name);
            lost += 1;
        }
        files.push(Generated::new(path, listing));
    }
    ensure!(!check || lost == 0, "{lost} public items were removed or changed, which breaks their users");
    generated::sync(&files, check, "cargo xtask api")
}

fn listing(library: &Package, rustdoc: &serde_json::Value) -> String {
    let features = library.features.iter().map(|(name, implied)| match name.as_str() {
        "default" => format!("default features {}", implied.join(", ")),
        _ => format!("feature {name}"),
    });
    features.chain(items::lines(rustdoc)).map(|line| line + "\n").collect()
}

/// The lines of `old` that `new` lacks.
fn missing_from<'a>(new: &str, old: &'a str) -> Vec<&'a str> {
    let kept: BTreeSet<&str> = new.lines().collect();
    old.lines().filter(|line| !kept.contains(line)).collect()
}

#[cfg(test)]
mod tests;
