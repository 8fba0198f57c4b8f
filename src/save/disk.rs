//! The player's folder as [`Storage`].

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::home::Home;
use super::storage::{MAX_BYTES, Storage};
use crate::{files, text};

/// Long enough for another copy of the game to finish a write.
const LOCK_PATIENCE: Duration = Duration::from_millis(250);

#[derive(Clone, Debug)]
pub struct Disk(PathBuf);

impl Disk {
    pub fn new(home: &Home) -> Self {
        Self(home.folder().into())
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        let path = self.path(name);
        match path.metadata() {
            Ok(found) if found.is_file() => text::read_file(&path, MAX_BYTES).map(Some),
            // Opening a pipe would wait for ever.
            Ok(_) => Err(io::Error::other("it is not a file")),
            Err(_) if path.is_symlink() => Err(io::Error::other("it is a link that leads nowhere")),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                _ => Err(error),
            },
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        if text.len() > MAX_BYTES {
            let cause = format!("it would pass the limit of {MAX_BYTES} bytes");
            return Err(io::Error::other(cause));
        }
        files::write(&self.path(name), text)
    }

    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        files::write(&self.path(to), fs::read(self.path(from))?)
    }

    fn exists(&self, name: &str) -> bool {
        self.path(name).symlink_metadata().is_ok()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    fn lock(&self, document: &str) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self.0)?;
        // The document cannot hold the lock itself: each write replaces it.
        let lock = File::create(self.path(&format!("{document}.lock")))?;
        let start = Instant::now();
        // Where the file system has no locks, saving without one beats never saving.
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            if start.elapsed() >= LOCK_PATIENCE {
                return Err(io::Error::other("another copy of the game is writing it"));
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(Box::new(lock))
    }

    fn clear_leftovers(&self, document: &str) {
        let is_ours = |name: &str| {
            let kind = name.strip_prefix(document);
            kind.is_some_and(|kind| {
                matches!(kind, ".ron" | ".backup.ron")
                    || kind.contains(".damaged-") && kind.starts_with('.')
            })
        };
        let mut found = leftovers(&self.0, is_ours);
        // A link is written through, so its leftovers lie beside the file that it leads to.
        if let Ok(target) = self.path(&format!("{document}.ron")).canonicalize()
            && let Some((folder, file)) = target.parent().zip(target.file_name())
        {
            found.extend(leftovers(folder, |name| file == name));
        }
        // Without the lock, one of them could be another copy's write in progress.
        if !found.is_empty()
            && let Ok(_lock) = self.lock(document)
        {
            for path in found {
                // One that stays does no harm.
                let _ = fs::remove_file(path);
            }
        }
    }
}

/// An atomic write of `NAME` goes by way of `.NAME.` and six random letters or digits.
fn leftovers(folder: &Path, is_ours: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let is_leftover = |file: &str| {
        let (name, ending) = file.strip_prefix('.')?.rsplit_once('.')?;
        let looks_random = ending.len() == 6
            && ending.bytes().all(|byte| byte.is_ascii_alphanumeric())
            // That one was named by a person.
            && ending != "backup";
        Some(looks_random && is_ours(name))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_str().and_then(is_leftover) == Some(true))
        .map(|entry| entry.path())
        .collect()
}
