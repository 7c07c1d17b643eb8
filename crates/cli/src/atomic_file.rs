//! Replacing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// New content that lies beside its target under a temporary name. Dropping it removes it.
#[derive(Debug)]
pub struct Staged {
    temporary: TempPath,
    target: PathBuf,
}

impl Staged {
    /// Copies `content` to a new file beside `target`, which is a result of [`target_of`].
    pub fn new(target: &Path, content: &mut impl Read) -> io::Result<Self> {
        let old = replaceable(target)?;
        // Unlike tempfile's own way, this gives the permissions of any new file.
        let (mut file, temporary) = name_beside(target, |path| File::create_new(path))?;
        if let Some(old) = &old {
            file.set_permissions(old.permissions())?;
        }
        io::copy(content, &mut file)?;
        if old.is_some() {
            file.sync_all()?;
        }
        Ok(Self { temporary, target: target.to_owned() })
    }

    /// Gives a name to `scratch`, which is a result of [`scratch_beside`]. Where the system can't, it is copied.
    pub fn of_scratch(target: &Path, mut scratch: File) -> io::Result<Self> {
        let old = replaceable(target)?;
        if let Some(old) = &old {
            scratch.set_permissions(old.permissions())?;
        }
        let Ok(((), temporary)) = name_beside(target, |path| link(&scratch, path)) else {
            scratch.rewind()?;
            return Self::new(target, &mut scratch);
        };
        if old.is_some() {
            scratch.sync_all()?;
        }
        Ok(Self { temporary, target: target.to_owned() })
    }

    /// Renames the new file over its target.
    pub fn commit(self) -> io::Result<()> {
        self.temporary.persist(self.target).map_err(|failure| failure.error)
    }
}

/// Has `make` put a file under an unused name in the folder of `target`.
fn name_beside<T>(target: &Path, make: impl FnMut(&Path) -> io::Result<T>) -> io::Result<(T, TempPath)> {
    Ok(tempfile::Builder::new().prefix(".nonet-").make_in(folder_of(target), make)?.into_parts())
}

#[cfg(target_os = "linux")]
fn link(nameless: &File, path: &Path) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, linkat};

    let descriptor = format!("/proc/self/fd/{}", nameless.as_raw_fd());
    Ok(linkat(CWD, descriptor, CWD, path, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// A file without a name in the folder of `target`, so that a process that is killed leaves nothing behind.
pub fn scratch_beside(target: &Path) -> io::Result<File> {
    replaceable(target)?;
    tempfile::tempfile_in(folder_of(target))
}

/// The file to replace when `path` is written: where its symbolic links end, whether or not a file is there yet.
///
/// `None` for a device, a pipe, or an open descriptor such as `/dev/stdout`. Those can only be written in place.
pub fn target_of(path: &Path) -> Option<PathBuf> {
    /// Linux's limit. A longer chain is a loop, and opening it gives the system's message.
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder = fs::canonicalize(folder_of(&path)).unwrap_or_default();
        if folder == Path::new("/dev/fd") || folder.starts_with("/proc") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return path.metadata().map_or(true, |file| file.is_file()).then_some(path),
        }
    }
    None
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The metadata of the file at `target`, if there is one. A rename would replace even a read-only file.
fn replaceable(target: &Path) -> io::Result<Option<fs::Metadata>> {
    match target.metadata() {
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        old => Ok(old.ok()),
    }
}
