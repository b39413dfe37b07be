//! SQLite's file, which must stay where it is: SQLite goes on writing to one that was deleted.

use std::fs::OpenOptions;
use std::io;
use std::path::{Path, PathBuf};

use super::Error;

/// The database and its write-ahead log, as they were when the store opened.
pub struct SqliteFile([(PathBuf, Option<u64>); 2]);

impl SqliteFile {
    pub fn new(path: &Path) -> Self {
        Self(["", "-wal"].map(|suffix| {
            let mut name = path.as_os_str().to_owned();
            name.push(suffix);
            let inode = inode(name.as_ref());
            (name.into(), inode)
        }))
    }

    pub fn check_is_in_place(&self) -> Result<(), Error> {
        match self.0.iter().find(|(path, known)| inode(path) != *known) {
            Some((path, _)) => Err(Error::Unavailable(format!(
                "{path:?} was deleted or replaced while in use. Restart alley"
            ))),
            None => Ok(()),
        }
    }
}

/// Makes the file if it is not there, and gives its full path.
///
/// It holds tokens, so it is private. SQLite gives its log the same permissions.
pub fn create(path: &Path) -> io::Result<PathBuf> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // An existing file is not opened, because closing it would drop this process's locks on it.
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => path.canonicalize(),
    }
}

#[cfg(unix)]
fn inode(path: &Path) -> Option<u64> {
    path.metadata().ok().map(|file| std::os::unix::fs::MetadataExt::ino(&file))
}

/// Windows does not let an open file be deleted.
#[cfg(not(unix))]
fn inode(_: &Path) -> Option<u64> {
    None
}
