//! The machine's own file system.

use std::fs::{self, File, TryLockError};
pub use std::fs::{canonicalize, create_dir_all, read, remove_file};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

/// Leaves the old file or the new one, whenever the program is stopped.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    // Writing through a link keeps the link.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    // The new file would take the place of a device or a pipe.
    if target.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(contents.as_ref())?;
    file.commit()
}

/// Tells other windows that a file is in use, until it is dropped or the program ends in any way.
pub struct Hold {
    /// The file itself would not do, since each write replaces it.
    lock_file: PathBuf,
    _open: Option<File>,
}

impl Hold {
    /// None if another has it. Where the system cannot lock, nobody has.
    pub fn take(path: &Path) -> Option<Self> {
        let lock_file = path.with_added_extension("lock");
        let _open = File::create(&lock_file).ok();
        match _open.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { lock_file, _open }),
        }
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        // One that stays behind holds nothing.
        fs::remove_file(&self.lock_file).ok();
    }
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// Even a link that leads nowhere has a name.
pub fn is_name_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn is_marked_read_only(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|found| found.permissions().readonly())
}

/// All that is in a folder, in no order.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect()
}

#[cfg(all(test, unix))]
mod tests {
    #[test]
    fn only_an_ordinary_file_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        std::os::unix::net::UnixListener::bind(&path).unwrap();
        assert!(super::write(&path, "").is_err() && !path.is_file());
    }
}
