//! Writing a document to its file, without losing what is there.

use std::io;
use std::path::{Path, PathBuf};

use super::disk;
use super::document::{Document, SavedFile, id_for};
use crate::files;
use crate::pack::format::MAX_BYTES;
use crate::pack::ids::Ids;
use crate::pack::level_pack::RESERVED_IDS;
use crate::pack::syntax::Source;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the file has changed on disk")]
    ChangedOnDisk,
    #[error("the file is read-only")]
    ReadOnly,
    #[error("the pack is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// How the file stands to the version that was opened or last saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileState {
    /// The pack has never been saved.
    New,
    Same,
    /// The same, and not to be replaced unasked.
    ReadOnly,
    /// It holds something else, or cannot be read.
    Changed,
    /// It was deleted or renamed. A save writes it again.
    Gone,
}

impl Document {
    /// Whether the pack has been on disk.
    pub fn exists(&self) -> bool {
        self.file().exists
    }

    /// Whether closing now would lose work: there are edits, or the file is gone.
    pub fn is_dirty(&self) -> bool {
        let file = self.file().clone();
        !file.holds(self.text()) || (file.exists && !files::exists(&file.path))
    }

    /// Reads the whole file.
    pub fn file_state(&self) -> FileState {
        let file = self.file().clone();
        let is_same =
            || file.exists && Source::open(&file.path).is_ok_and(|found| file.holds(&found.text));
        match files::exists(&file.path) {
            false if file.exists => FileState::Gone,
            false => FileState::New,
            true if !is_same() => FileState::Changed,
            true if files::is_marked_read_only(&file.path) => FileState::ReadOnly,
            true => FileState::Same,
        }
    }

    /// Whether a save would replace something other than what was opened or last saved.
    pub fn changed_on_disk(&self) -> bool {
        self.file_state() == FileState::Changed
    }

    /// Writes the file atomically, unless it has changed on disk or is read-only. A failure changes nothing.
    pub fn save(&self) -> Result<(), SaveError> {
        let path = self.path();
        if self.changed_on_disk() {
            Err(SaveError::ChangedOnDisk)
        } else if disk::refuses_writing(&path) {
            Err(SaveError::ReadOnly)
        } else {
            self.save_over(&path)
        }
    }

    /// Saves where [`Self::save`] would refuse. Gives the file in which another version has been kept.
    pub fn replace(&self) -> Result<Option<PathBuf>, SaveError> {
        let path = self.path();
        let kept = self
            .changed_on_disk()
            .then(|| disk::keep_beside(&path))
            .transpose()?;
        self.save_over(&path)?;
        Ok(kept)
    }

    /// Saves a copy where no file is, under an id made from its name. This document keeps its own file.
    pub fn save_copy(&self, path: &Path) -> Result<Self, SaveError> {
        let file = SavedFile {
            path: path.into(),
            exists: false,
            version: None,
        };
        let mut copy = Self::new(self.contents().clone(), file);
        let taken = RESERVED_IDS.into_iter().chain([self.head().id.as_str()]);
        copy.edit().head.id = Ids::from_iter(taken.map(String::from)).claim(&id_for(path));
        copy.save().map(|()| copy)
    }

    /// Saves at `path` whatever is there, and makes it the document's file.
    fn save_over(&self, path: &Path) -> Result<(), SaveError> {
        let text = self.text();
        if text.len() > MAX_BYTES {
            return Err(SaveError::TooLarge);
        }
        disk::write(path, text)?;
        *self.file() = SavedFile {
            path: path.into(),
            exists: true,
            version: Some((text.clone(), self.contents().clone())),
        };
        Ok(())
    }
}
