//! The files of a booklet. All are written beside their places first, and take them only once all are whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use anyhow::{Context, Result, bail, ensure};
use nonet_print::Booklet;
use tempfile::TempPath;

use crate::interrupt;

#[derive(Debug)]
pub enum Destination<'a> {
    Pdf(&'a Path),
    Svg(&'a Path),
}

impl<'a> Destination<'a> {
    pub fn new(path: &'a Path) -> Result<Self> {
        let destination = match path.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("pdf") => Self::Pdf(path),
            Some(extension) if extension.eq_ignore_ascii_case("svg") => Self::Svg(path),
            _ => bail!("{}: the name must end in .pdf or .svg", path.display()),
        };
        ensure!(folder_of(path).is_dir(), "can't write {}: its folder does not exist", path.display());
        Ok(destination)
    }

    /// Writes the booklet, and says what was written.
    pub fn write(&self, booklet: &Booklet) -> Result<String> {
        let count = booklet.page_count();
        let names = match *self {
            Self::Pdf(path) => {
                write_all([(path.to_owned(), booklet.to_pdf())])?;
                path.display().to_string()
            }
            Self::Svg(path) => {
                let name = |number| page_path(path, number, count);
                write_all((1..).map(name).zip(booklet.svg_pages().map(String::into_bytes)))?;
                let last = if count == 1 { String::new() } else { format!(" … {}", name(count).display()) };
                format!("{}{last}", name(1).display())
            }
        };
        Ok(format!("{count} {} to {names}", if count == 1 { "page" } else { "pages" }))
    }
}

/// `book-07.svg` for a page of several, with as many digits as make the names sort.
fn page_path(path: &Path, number: usize, count: usize) -> PathBuf {
    if count == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0digits$}.", digits = count.to_string().len()));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn write_all(files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>) -> Result<()> {
    let cannot_write = |path: &Path| format!("can't write {}", path.display());
    // Declared first, so that the drafts are removed before Ctrl+C takes effect.
    let _until_tidy = interrupt::defer();
    let mut drafts = Vec::new();
    for (path, bytes) in files {
        ensure!(!interrupt::cancel_flag().load(Ordering::Relaxed), "interrupted");
        // A link stays, and the file that it leads to is replaced.
        let target = fs::canonicalize(&path).unwrap_or_else(|_| path.clone());
        drafts.push((write_draft(&target, &bytes).with_context(|| cannot_write(&path))?, target));
    }
    for (draft, target) in drafts {
        draft.persist(&target).map_err(|failure| failure.error).with_context(|| cannot_write(&target))?;
    }
    Ok(())
}

fn write_draft(target: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let old = target.metadata().ok();
    match &old {
        Some(old) if !old.is_file() => return Err(io::Error::other("it is not a plain file")),
        Some(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        _ => {}
    }
    // Unlike tempfile's own way, this gives the permissions of any new file.
    let draft = tempfile::Builder::new()
        .prefix(".nonet-")
        .make_in(folder_of(target), |path| File::create_new(path))?;
    let (mut file, path) = draft.into_parts();
    file.write_all(bytes)?;
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
        file.sync_all()?;
    }
    Ok(path)
}
