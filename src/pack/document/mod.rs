//! A pack being edited: the model under the editor.
//!
//! A clone shares nearly everything with its original, so undo is a stack of clones.

mod listing;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{fs, io};

use super::read::Reading;
use super::review::Review;
use super::source::Source;
use super::surroundings::taken_id;
use super::{
    Content, Finding, Ids, Level, MAX_BYTES, MAX_LEVELS, Pack, RailwayLevel, Report, Text,
};
use crate::railway::Board;
use crate::text;
use listing::{Entry, Frame};

/// The rows and columns of a new board.
const USUAL_SIZE: (usize, usize) = (5, 7);

/// Levels are named by their index, which must be in range.
#[derive(Clone, Debug)]
pub struct Document {
    frame: Arc<Frame>,
    /// The pack less its levels.
    head: Pack,
    levels: Vec<Arc<Level>>,
    entries: Vec<Arc<Entry>>,
    rendering: Rendering,
    /// Shared by all clones, since undo does not undo a save.
    file: Arc<Mutex<SavedFile>>,
}

/// The same pack, whatever its comments.
impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = self.levels.iter().zip(&other.levels);
        self.head == other.head
            && self.levels.len() == other.levels.len()
            && pairs.all(|(one, other)| Arc::ptr_eq(one, other) || one == other)
    }
}

/// Worked out when first asked for, and forgotten at each edit.
#[derive(Debug, Default)]
struct Rendering {
    pack: OnceLock<Pack>,
    text: OnceLock<String>,
}

/// A snapshot for undo would otherwise hold the whole pack twice over.
impl Clone for Rendering {
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[derive(Clone, Debug)]
struct SavedFile {
    path: PathBuf,
    /// The text as it was opened, started or last saved.
    text: String,
    exists: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("an id cannot be empty")]
    EmptyId,
    #[error("another level has that id")]
    RepeatedId,
    #[error("a pack holds at most {MAX_LEVELS} levels")]
    TooManyLevels,
    #[error("a pack needs at least one level")]
    LastLevel,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the file has changed on disk")]
    ChangedOnDisk,
    #[error("the pack is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Document {
    /// Fails as [`Pack::read`] does: a level that cannot be won opens, and a malformed one does not.
    pub fn open(path: &Path) -> Result<Self, Report> {
        Self::of(Source::open(path)?, path, true)
    }

    /// A pack of one empty board, with its file's name as its id. It is unsaved work only once it is edited.
    pub fn start(path: &Path, name: &str) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let id = filled(&stem).unwrap_or_else(|_| "pack".into());
        let pack = Pack {
            name: (!name.is_empty()).then(|| Text::plain(name)),
            ..Pack::new(id, vec![blank_level(1, USUAL_SIZE)])
        };
        let source = Source::new(&path.to_string_lossy(), pack.to_ron());
        Self::of(source, path, false).expect("a pack that was just written reads back")
    }

    /// This later reading of `earlier`'s file, made the saved version for `earlier` and its clones too.
    pub fn succeeding(self, earlier: &Self) -> Self {
        *earlier.file() = self.file().clone();
        let file = earlier.file.clone();
        Self { file, ..self }
    }

    fn of(source: Arc<Source>, path: &Path, exists: bool) -> Result<Self, Report> {
        let mut head = Reading::of(source.clone()).into_pack()?;
        let (frame, entries) = listing::cut(&source.text, &head);
        // Edits move the text about, so a place in the old text would mislead.
        let levels = head
            .levels
            .drain(..)
            .map(|level| {
                Arc::new(Level {
                    origin: None,
                    ..level
                })
            })
            .collect();
        let file = SavedFile {
            path: path.into(),
            text: source.text.clone(),
            exists,
        };
        Ok(Self {
            frame: Arc::new(frame),
            head,
            levels,
            entries,
            rendering: Rendering::default(),
            file: Arc::new(Mutex::new(file)),
        })
    }

    /// The pack less its levels. Unlike the whole, it costs nothing after an edit.
    pub fn head(&self) -> &Pack {
        &self.head
    }

    pub fn levels(&self) -> &[Arc<Level>] {
        &self.levels
    }

    fn pack(&self) -> &Pack {
        self.rendering.pack.get_or_init(|| Pack {
            levels: self
                .levels
                .iter()
                .map(|level| Level::clone(level))
                .collect(),
            ..self.head.clone()
        })
    }

    /// What a save would write. It has every comment, and whatever was not edited as it was.
    fn text(&self) -> &str {
        self.rendering
            .text
            .get_or_init(|| self.frame.join(self.pack(), &self.entries))
    }

    /// `check`'s findings about the pack itself, and about each of some levels, errors first. It solves only
    /// those levels, and no slide level.
    pub fn findings(&self, indices: Range<usize>) -> (Vec<Finding>, Vec<Vec<Finding>>) {
        let review = Review::of(&self.head, &self.levels);
        let about_pack = taken_id(&self.path(), &self.head.id)
            .into_iter()
            .chain(review.head_findings())
            .map(|head| head.finding);
        let about_levels = indices.map(|index| review.level_findings(index, &self.levels[index]));
        (about_pack.collect(), about_levels.collect())
    }

    fn edit(&mut self) -> &mut Self {
        self.rendering = Rendering::default();
        self
    }

    fn edit_level(&mut self, index: usize) -> &mut Level {
        Arc::make_mut(&mut self.edit().levels[index])
    }

    pub fn set_id(&mut self, id: &str) -> Result<(), EditError> {
        self.edit().head.id = filled(id)?;
        Ok(())
    }

    /// Here and for a level's name and note, empty `words` remove that language.
    pub fn set_name(&mut self, language: &str, words: &str) {
        self.edit().head.name = Text::edited(self.head.name.as_ref(), language, words);
    }

    pub fn set_theme(&mut self, theme: Option<&str>) {
        self.edit().head.theme = theme.map(String::from);
    }

    pub fn set_level_id(&mut self, index: usize, id: &str) -> Result<(), EditError> {
        if self.levels[index].id != id && self.levels.iter().any(|level| level.id == id) {
            return Err(EditError::RepeatedId);
        }
        self.edit_level(index).id = filled(id)?;
        Ok(())
    }

    pub fn set_level_name(&mut self, index: usize, language: &str, words: &str) {
        let level = self.edit_level(index);
        level.name = Text::edited(level.name.as_ref(), language, words);
    }

    pub fn set_level_note(&mut self, index: usize, language: &str, words: &str) {
        let level = self.edit_level(index);
        level.note = Text::edited(level.note.as_ref(), language, words);
    }

    /// Gives the level this board, with the board's gauge and costs.
    pub fn set_board(&mut self, index: usize, board: Board) {
        let content = Content::Railway(RailwayLevel::new(board));
        // A board that is painted back to what it was gets its old spelling back too.
        let original = self.entries[index].original().map(|level| &level.content);
        let content = original
            .filter(|original| **original == content)
            .cloned()
            .unwrap_or(content);
        self.edit_level(index).content = content;
    }

    /// Inserts an empty board at `index`, which may be the end, as large as the one before it.
    pub fn add(&mut self, index: usize) -> Result<(), EditError> {
        let before = index
            .checked_sub(1)
            .map(|index| &self.levels[index].content);
        let size = match before {
            Some(Content::Railway(level)) => (level.board().height(), level.board().width()),
            _ => USUAL_SIZE,
        };
        self.insert(index, blank_level(self.levels.len() + 1, size))
    }

    /// Puts a copy after the level, under an id that is free. Comments stay with the original.
    pub fn duplicate(&mut self, index: usize) -> Result<(), EditError> {
        self.insert(index + 1, Level::clone(&self.levels[index]))
    }

    fn insert(&mut self, index: usize, level: Level) -> Result<(), EditError> {
        if self.levels.len() == MAX_LEVELS {
            return Err(EditError::TooManyLevels);
        }
        let id = Ids::from_iter(self.levels.iter().map(|level| level.id.clone())).claim(&level.id);
        self.edit()
            .levels
            .insert(index, Arc::new(Level { id, ..level }));
        self.entries.insert(index, Arc::default());
        Ok(())
    }

    /// Moves the level, with its comments, so that its index is `to`.
    pub fn reorder(&mut self, from: usize, to: usize) {
        let (level, entry) = (self.edit().levels.remove(from), self.entries.remove(from));
        self.levels.insert(to, level);
        self.entries.insert(to, entry);
        self.edit_level(0).siding = false;
    }

    /// Removes the level and its comments.
    pub fn delete(&mut self, index: usize) -> Result<(), EditError> {
        if self.levels.len() == 1 {
            return Err(EditError::LastLevel);
        }
        self.edit().levels.remove(index);
        self.entries.remove(index);
        self.edit_level(0).siding = false;
        Ok(())
    }

    fn file(&self) -> MutexGuard<'_, SavedFile> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn path(&self) -> PathBuf {
        self.file().path.clone()
    }

    /// Whether the pack has been on disk.
    pub fn exists(&self) -> bool {
        self.file().exists
    }

    /// Whether closing now would lose work.
    pub fn is_dirty(&self) -> bool {
        // Rendered before the lock is taken, which another thread may be waiting for.
        let text = self.text();
        text != self.file().text
    }

    /// Whether a save would replace something other than what was opened or last saved.
    pub fn changed_on_disk(&self) -> bool {
        let file = self.file().clone();
        match Source::open(&file.path) {
            Ok(source) => !file.exists || source.text != file.text,
            Err(_) => file.path.exists(),
        }
    }

    /// Writes the file atomically, unless it has changed on disk. A failure changes nothing.
    pub fn save(&self) -> Result<(), SaveError> {
        if self.changed_on_disk() {
            return Err(SaveError::ChangedOnDisk);
        }
        self.save_over(&self.path())
    }

    /// Saves at `path` whatever is there, and makes it the document's file.
    pub fn save_over(&self, path: &Path) -> Result<(), SaveError> {
        if self.text().len() > MAX_BYTES {
            return Err(SaveError::TooLarge);
        }
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        text::write_file(path, self.text())?;
        *self.file() = SavedFile {
            path: path.into(),
            text: self.text().into(),
            exists: true,
        };
        Ok(())
    }
}

fn blank_level(number: usize, (height, width): (usize, usize)) -> Level {
    let board = Board::new(height, width, 1, Vec::new()).expect("the size is a board's");
    let content = Content::Railway(RailwayLevel::new(board));
    Level::new(format!("level-{number}"), content)
}

fn filled(id: &str) -> Result<String, EditError> {
    if id.trim().is_empty() {
        Err(EditError::EmptyId)
    } else {
        Ok(id.into())
    }
}
