//! Files that a task writes and that are committed.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::workspace;

/// What a committed file should hold.
#[derive(Debug)]
pub struct Generated {
    /// From the root of the workspace.
    path: PathBuf,
    contents: Vec<u8>,
}

impl Generated {
    pub fn new(path: impl Into<PathBuf>, contents: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), contents: contents.into() }
    }

    fn is_current(&self) -> bool {
        fs::read(workspace::root().join(&self.path)).is_ok_and(|found| found == self.contents)
    }

    fn write(&self) -> std::io::Result<()> {
        let path = workspace::root().join(&self.path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, &self.contents)
    }
}

/// Writes the files that are stale or, with `check`, fails and names them along with the `remedy`.
pub fn sync(files: &[Generated], check: bool, remedy: &str) -> Result<()> {
    let stale: Vec<&Generated> = files.iter().filter(|file| !file.is_current()).collect();
    if check {
        let names: Vec<String> = stale.iter().map(|file| file.path.display().to_string()).collect();
        ensure!(names.is_empty(), "stale: {}\nrun `{remedy}` and commit the result", names.join(", "));
    }
    for file in stale {
        file.write().with_context(|| format!("can't write {}", file.path.display()))?;
        println!("wrote {}", file.path.display());
    }
    println!("{} files are up to date", files.len());
    Ok(())
}
