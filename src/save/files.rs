//! One document's files: itself, its backup, its lock and its damaged copies.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::Home;
use crate::text;

/// Room for a record of well over 100,000 levels.
pub const MAX_BYTES: usize = 16 << 20;

#[derive(Debug)]
pub struct Files {
    folder: PathBuf,
    pub main: PathBuf,
    pub backup: PathBuf,
}

impl Files {
    pub fn new(home: &Home, name: &str) -> Self {
        let main = home.folder().join(name).with_extension("ron");
        Self {
            folder: home.folder().into(),
            backup: main.with_extension("backup.ron"),
            main,
        }
    }

    /// Keeps other copies of the game from writing until the result is dropped, or this process ends.
    pub fn lock(&self, patience: Duration) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        // The document cannot hold the lock itself: each write replaces it.
        let lock = File::create(self.main.with_extension("lock"))?;
        let start = Instant::now();
        // Where the file system has no locks, saving without one beats never saving.
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            if start.elapsed() >= patience {
                return Err(io::Error::other("another copy of the game is writing it"));
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(lock)
    }
}

/// The text of the file, if there is such a file.
pub fn read(path: &Path) -> io::Result<Option<String>> {
    match path.metadata() {
        Ok(found) if found.is_file() => text::read_file(path, MAX_BYTES).map(Some),
        // Opening a pipe would wait for ever.
        Ok(_) => Err(io::Error::other("it is not a file")),
        Err(_) if path.is_symlink() => Err(io::Error::other("it is a link that leads nowhere")),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

pub fn write(path: &Path, text: &str) -> io::Result<()> {
    if text.len() > MAX_BYTES {
        let cause = format!("it would pass the limit of {MAX_BYTES} bytes");
        return Err(io::Error::other(cause));
    }
    text::write_file(path, text)
}

/// Copies a damaged file to the first free numbered name.
///
/// A rename would leave a moment with no file, and after a kill that would pass for a new game.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let name = path.with_extension(format!("damaged-{number}.ron"));
        if name.symlink_metadata().is_err() {
            text::write_file(&name, fs::read(path)?)?;
            return Ok(name);
        }
        number += 1;
    }
}
