//! A document in memory, kept in step with its file.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::Home;
use super::document::{self, Document};
use super::files::{self, Files};

/// Long enough for another copy of the game to finish a write.
const LOCK_PATIENCE: Duration = Duration::from_millis(250);

/// What the player should be told. Play goes on after each of them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    /// `restored` is false when there was no good copy to go on from.
    #[error("a damaged file is set aside as {set_aside}: {cause}")]
    Damaged {
        set_aside: PathBuf,
        restored: bool,
        cause: String,
    },
    #[error("{file} is from a newer version of the game, and is left as it is")]
    Newer { file: PathBuf },
    #[error("{file} cannot be read, and is left as it is: {cause}")]
    Unreadable { file: PathBuf, cause: String },
    #[error("{file} is not saved: {cause}")]
    NotSaved { file: PathBuf, cause: String },
}

#[derive(Debug)]
pub struct Store<T: Document> {
    files: Files,
    value: T,
    /// The value when it was last read or written. What differs from it is still to be saved.
    saved: T,
    /// The file's text when it was last dealt with, so that it is parsed only after someone else writes it.
    seen: Option<String>,
    /// Why the file is out of step, once the player has been told.
    trouble: Option<Notice>,
}

impl<T: Document> Store<T> {
    /// Writes nothing, unless the file is damaged.
    pub fn open(home: &Home) -> (Self, Option<Notice>) {
        let mut store = Self {
            files: Files::new(home, T::NAME),
            value: T::default(),
            saved: T::default(),
            seen: None,
            trouble: None,
        };
        let notice = match store.take_in_file() {
            Ok(Found::Nothing | Found::Good) => None,
            Ok(Found::Damaged { .. }) => {
                // Even if the file cannot be mended, play goes on from the backup.
                store.take_in_backup();
                store.save()
            }
            Err(notice) => {
                store.take_in_backup();
                store.trouble = Some(notice);
                store.trouble.clone()
            }
        };
        (store, notice)
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Makes the change, and saves it with any that could not be saved before.
    ///
    /// A trouble that lasts is reported once, not after every move.
    pub fn update(&mut self, change: impl FnOnce(&mut T)) -> Option<Notice> {
        change(&mut self.value);
        if self.value == self.saved {
            return None;
        }
        self.save()
    }

    fn save(&mut self) -> Option<Notice> {
        let outcome = self.merge_and_write();
        let told = std::mem::replace(&mut self.trouble, outcome.clone().err());
        outcome.unwrap_or_else(|trouble| Some(trouble).filter(|new| told.as_ref() != Some(new)))
    }

    fn merge_and_write(&mut self) -> Result<Option<Notice>, Notice> {
        let file = self.files.main.clone();
        let not_saved = |error: io::Error| Notice::NotSaved {
            file: file.clone(),
            cause: error.to_string(),
        };
        // A copy that hangs with the lock in hand delays one move, not every one.
        let patience = match self.trouble {
            None => LOCK_PATIENCE,
            Some(_) => Duration::ZERO,
        };
        let _lock = self.files.lock(patience).map_err(not_saved)?;

        let found = self.take_in_file()?;
        let backup_is_due = !matches!(found, Found::Good)
            || self.value.deserves_backup(&self.saved)
            || !self.files.backup.exists();
        let mut notice = None;
        if let Found::Damaged { text, cause } = found {
            let set_aside = files::set_aside(&file).map_err(not_saved)?;
            let restored = self.take_in_backup() || self.seen.is_some();
            // If the write fails, the next try need not set the same text aside again.
            self.seen = Some(text);
            notice = Some(Notice::Damaged {
                set_aside,
                restored,
                cause,
            });
        }

        let text =
            document::to_text(&self.value).map_err(|error| not_saved(io::Error::other(error)))?;
        files::write(&file, &text).map_err(not_saved)?;
        if backup_is_due {
            // The save itself is safe, and an older backup is still a good one.
            let _ = self.write_backup(&text);
        }
        self.saved = self.value.clone();
        self.seen = Some(text);
        Ok(notice)
    }

    /// An error means that the file must not be written.
    fn take_in_file(&mut self) -> Result<Found, Notice> {
        let file = self.files.main.clone();
        let text = match files::read(&file) {
            Ok(Some(text)) => text,
            Ok(None) => return Ok(Found::Nothing),
            Err(error) => {
                let cause = error.to_string();
                return Err(Notice::Unreadable { file, cause });
            }
        };
        if self.seen.as_ref() != Some(&text) {
            if document::is_newer(&text) {
                return Err(Notice::Newer { file });
            }
            match document::parse(&text) {
                Ok(theirs) => self.take_in(theirs),
                Err(cause) => return Ok(Found::Damaged { text, cause }),
            }
            self.seen = Some(text);
        }
        Ok(Found::Good)
    }

    /// Returns whether there is a good backup.
    fn take_in_backup(&mut self) -> bool {
        let text = files::read(&self.files.backup).ok().flatten();
        let backup = text
            .filter(|text| !document::is_newer(text))
            .and_then(|text| document::parse(&text).ok());
        backup.map(|backup| self.take_in(backup)).is_some()
    }

    fn take_in(&mut self, theirs: T) {
        self.value.merge(&self.saved, theirs.clone());
        self.saved = theirs;
    }

    /// The backup gets the same care as the file: it is replaced only if nothing in it is lost.
    fn write_backup(&self, text: &str) -> io::Result<()> {
        let path = &self.files.backup;
        if let Some(old) = files::read(path)? {
            if document::is_newer(&old) {
                return Ok(());
            }
            if document::parse::<T>(&old).is_err() {
                files::set_aside(path)?;
            }
        }
        files::write(path, text)
    }
}

/// A last try at whatever could not be saved.
impl<T: Document> Drop for Store<T> {
    fn drop(&mut self) {
        self.trouble = None;
        self.update(|_| ());
    }
}

enum Found {
    Nothing,
    Good,
    Damaged { text: String, cause: String },
}
