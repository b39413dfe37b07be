//! SQLite's file, which must stay where it is: SQLite goes on writing to one that was deleted.

use std::fs::OpenOptions;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::{Error, OpenError};

/// The database and its write-ahead log.
pub struct SqliteFile {
    /// As they were when the store opened.
    inodes: [(PathBuf, Option<u64>); 2],
    /// It stays so even if it is put back, since a connection may have made another meanwhile.
    gone: OnceLock<PathBuf>,
}

impl SqliteFile {
    pub fn new(path: &Path) -> Self {
        let inodes = ["", "-wal"].map(|suffix| {
            let mut name = path.as_os_str().to_owned();
            name.push(suffix);
            let inode = inode(name.as_ref());
            (name.into(), inode)
        });
        Self { inodes, gone: OnceLock::new() }
    }

    pub fn check_has_not_moved(&self) -> Result<(), Error> {
        if let Some((path, _)) = self.inodes.iter().find(|(path, known)| inode(path) != *known) {
            self.gone.get_or_init(|| path.clone());
        }
        self.gone.get().map_or(Ok(()), |path| Err(Error::FileGone(path.clone())))
    }
}

/// Gives the file's full path.
pub fn find_or_create(path: &Path, may_create: bool) -> Result<PathBuf, OpenError> {
    let created = if may_create { create(path) } else { Ok(()) };
    created.and_then(|()| path.canonicalize()).map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound if !may_create => OpenError::NoFile(path.into()),
        _ => OpenError::File { path: path.into(), cause },
    })
}

/// It holds tokens, so it is private. SQLite gives its log the same permissions.
fn create(path: &Path) -> io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // An existing file is not opened, because closing it would drop this process's locks on it.
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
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
