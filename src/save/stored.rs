//! A document as it stands in storage: merged with what others wrote, backed up, and never overwritten unread.

use std::io;
use std::sync::Arc;

use super::document::{self, Document};
use super::notice::Notice;
use super::storage::Storage;

/// An error means that nothing was written.
pub type Outcome = Result<Option<Notice>, Notice>;

pub struct Stored<T> {
    storage: Arc<dyn Storage>,
    /// The value when it was last read or written. What differs from it is still to be saved.
    pub saved: T,
    /// The file's text when it was last dealt with, so that it is parsed only after someone else writes it.
    seen: Option<String>,
}

enum Found {
    Nothing,
    /// With what was passed over in it, if it is new.
    Good(Option<Notice>),
    Damaged {
        text: String,
        cause: String,
    },
}

impl<T: Document> Stored<T> {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            storage,
            saved: T::default(),
            seen: None,
        }
    }

    /// A copy that takes the file's text along, so that a large one is not freed on the window's thread.
    pub fn hand_over(&mut self) -> Self {
        Self {
            storage: self.storage.clone(),
            saved: self.saved.clone(),
            seen: self.seen.take(),
        }
    }

    fn main() -> String {
        format!("{}.ron", T::NAME)
    }

    fn backup() -> String {
        format!("{}.backup.ron", T::NAME)
    }

    /// The small changes since the file was written, by any copy of the game. They count as part of it.
    fn recent() -> String {
        format!("{}.recent.ron", T::NAME)
    }

    /// Reads into `value`. Writes nothing, unless the file is damaged.
    pub fn open(&mut self, value: &mut T) -> Outcome {
        self.storage.clear_leftovers(T::NAME);
        let found = self.take_in_file(value);
        match found {
            Ok(Found::Nothing) => return Ok(None),
            Ok(Found::Good(notice)) => return Ok(notice),
            _ => {}
        }
        // Even if the file cannot be mended, play goes on from the backup.
        self.take_in_backup(value);
        found?;
        self.merge_and_write(value)
    }

    pub fn write(&mut self, value: &mut T) -> Outcome {
        if self.write_recent(value).is_none() {
            return self.merge_and_write(value);
        }
        self.saved = value.clone();
        Ok(None)
    }

    /// Touches nothing that grows with the file. None if the whole has to be written.
    fn write_recent(&self, value: &T) -> Option<()> {
        if !self.storage.holds_up_the_window() || self.seen.is_none() {
            return None;
        }
        let _lock = self.storage.lock(T::NAME).ok()?;
        self.storage.exists(&Self::main()).then_some(())?;
        let recent = value.added_to_recent(&self.saved, self.read_recent()?)?;
        let text = document::to_text(&recent).ok()?;
        self.storage.write(&Self::recent(), &text).ok()
    }

    /// None if they cannot be read.
    fn read_recent(&self) -> Option<T> {
        match self.storage.exists(&Self::recent()) {
            true => self.read_beside(&Self::recent()),
            false => Some(T::default()),
        }
    }

    fn merge_and_write(&mut self, value: &mut T) -> Outcome {
        let file = self.storage.path(&Self::main());
        let not_saved = |error: io::Error| Notice::NotSaved {
            file: file.clone(),
            cause: error.to_string(),
        };
        let _lock = self.storage.lock(T::NAME).map_err(not_saved)?;

        let found = self.take_in_file(value)?;
        let backup_is_due = !matches!(found, Found::Good(_))
            || value.deserves_backup(&self.saved)
            || !self.storage.exists(&Self::backup());
        let (mut notice, edited) = match &found {
            Found::Good(notice) => {
                let edited = self.seen.as_deref().and_then(|it| value.written_into(it));
                (notice.clone(), edited)
            }
            _ => (None, None),
        };
        if let Found::Damaged { text, cause } = found {
            let set_aside = self.set_aside(&Self::main()).map_err(not_saved)?;
            let restored = self.take_in_backup(value) || self.seen.is_some();
            // If the write fails, the next try need not set the same text aside again.
            self.seen = Some(text);
            notice = Some(Notice::Damaged {
                set_aside: self.storage.path(&set_aside),
                restored,
                cause,
            });
        }

        let text = edited.map_or_else(|| document::to_text(value), Ok);
        let text = text.map_err(|error| not_saved(io::Error::other(error)))?;
        self.storage
            .write(&Self::main(), &text)
            .map_err(not_saved)?;
        if self.read_recent() != Some(T::default()) {
            let none = document::to_text(&T::default()).map_err(io::Error::other);
            (none.and_then(|none| self.write_beside(&Self::recent(), &none))).map_err(not_saved)?;
        }
        if backup_is_due {
            // The save itself is safe, and an older backup is still a good one.
            let _ = self.write_beside(&Self::backup(), &text);
        }
        self.saved = value.clone();
        self.seen = Some(text);
        Ok(notice)
    }

    /// An error means that the file must not be written.
    fn take_in_file(&mut self, value: &mut T) -> Result<Found, Notice> {
        let file = self.storage.path(&Self::main());
        let text = match self.storage.read(&Self::main()) {
            Ok(Some(text)) => text,
            Ok(None) => return Ok(Found::Nothing),
            Err(error) => {
                let cause = error.to_string();
                return Err(Notice::Unreadable { file, cause });
            }
        };
        if self.seen.as_ref() == Some(&text) {
            if self.storage.exists(&Self::recent()) {
                self.take_in(value, self.saved.clone());
            }
            return Ok(Found::Good(None));
        }
        if document::is_newer::<T>(&text) {
            return Err(Notice::Newer { file });
        }
        let (theirs, slips) = match T::read(&text) {
            Ok(read) => read,
            Err(cause) => return Ok(Found::Damaged { text, cause }),
        };
        self.take_in(value, theirs);
        self.seen = Some(text);
        let cause = slips.into_iter().next();
        Ok(Found::Good(
            cause.map(|cause| Notice::Ignored { file, cause }),
        ))
    }

    /// Returns whether there is a good backup.
    fn take_in_backup(&mut self, value: &mut T) -> bool {
        let backup = self.read_beside(&Self::backup());
        backup.map(|backup| self.take_in(value, backup)).is_some()
    }

    fn read_beside(&self, name: &str) -> Option<T> {
        let text = self.storage.read(name).ok()??;
        let read = (!document::is_newer::<T>(&text)).then(|| T::read(&text))?;
        read.ok().map(|(value, _)| value)
    }

    fn take_in(&mut self, value: &mut T, mut theirs: T) {
        theirs.apply_recent(&self.read_recent().unwrap_or_default());
        value.merge(&self.saved, theirs.clone());
        self.saved = theirs;
    }

    /// The backup and the recent changes get the same care as the file: they are replaced only if nothing is lost.
    fn write_beside(&self, name: &str, text: &str) -> io::Result<()> {
        if let Some(old) = self.storage.read(name)? {
            if document::is_newer::<T>(&old) {
                return Ok(());
            }
            if T::read(&old).is_err() {
                self.set_aside(name)?;
            }
        }
        self.storage.write(name, text)
    }

    /// Copies a damaged file to the first free numbered name.
    ///
    /// A rename would leave a moment with no file, and after a kill that would pass for a new game.
    fn set_aside(&self, name: &str) -> io::Result<String> {
        let stem = name.trim_end_matches(".ron");
        let mut number = 1;
        loop {
            let copy = format!("{stem}.damaged-{number}.ron");
            if !self.storage.exists(&copy) {
                return self.storage.copy(name, &copy).map(|()| copy);
            }
            number += 1;
        }
    }
}
