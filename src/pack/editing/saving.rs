//! Writing a document to its file, without losing what is there.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use super::disk;
use super::document::{Document, SavedFile, id_for};
use crate::files;
use crate::pack::container::is_shared;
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
    /// Otherwise it is as [`Self::replace`].
    pub fn save(&self) -> Result<Option<PathBuf>, SaveError> {
        if self.changed_on_disk() {
            Err(SaveError::ChangedOnDisk)
        } else if disk::refuses_writing(&self.path()) {
            Err(SaveError::ReadOnly)
        } else {
            self.write(false)
        }
    }

    /// Saves whatever is there. If that loses another program's edit, it gives the file in which that is kept.
    pub fn replace(&self) -> Result<Option<PathBuf>, SaveError> {
        self.write(self.changed_on_disk())
    }

    /// Saves a copy and its pictures where no file is, under an id made from its name. This document keeps its
    /// own file.
    pub fn save_copy(&self, path: &Path) -> Result<Self, SaveError> {
        let file = SavedFile {
            path: path.into(),
            ..SavedFile::default()
        };
        let mut copy = Self::new(self.contents().clone(), file);
        if copy.changed_on_disk() {
            return Err(SaveError::ChangedOnDisk);
        }
        let taken = RESERVED_IDS.into_iter().chain([self.head().id.as_str()]);
        let head = &mut copy.edit().head;
        head.id = Ids::from_iter(taken.map(String::from)).claim(&id_for(path));
        let mut names = HashMap::new();
        for name in head.picture_names() {
            let copied = disk::copy_picture(&self.path(), &name, path)?;
            names.insert(name, copied);
        }
        head.rename_pictures(|name| names.get(name).cloned());
        copy.save().map(|_| copy)
    }

    fn write(&self, has_changed: bool) -> Result<Option<PathBuf>, SaveError> {
        let (path, text) = (self.path(), self.text());
        if text.len() > MAX_BYTES {
            return Err(SaveError::TooLarge);
        } else if is_shared(&path) {
            return Err(SaveError::ReadOnly);
        }
        let loses_an_edit = self.drops_an_outside_edit() && !self.file().holds(text);
        let is_kept = has_changed || (loses_an_edit && files::exists(&path));
        let kept = is_kept.then(|| disk::keep_beside(&path)).transpose()?;
        disk::write(&path, text.as_bytes())?;
        let mut file = self.file();
        file.version = Some((text.clone(), self.contents().clone()));
        file.exists = true;
        if kept.is_some() {
            file.unkept = self.heeded;
        }
        Ok(kept)
    }
}
