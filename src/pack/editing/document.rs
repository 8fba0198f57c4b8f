//! A pack and its file. A clone shares nearly everything with its original, so undo is a stack of clones.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::contents::Contents;
use crate::pack::checking::{Neighbours, Siblings, head_remarks};
use crate::pack::container::link::is_link;
use crate::pack::finding::{Finding, Report};
use crate::pack::level::Level;
use crate::pack::level_pack::Pack;
use crate::pack::puzzles::LevelKind;
use crate::pack::reading::open_laid_out;
use crate::pack::syntax::Source;
use crate::pack::translated::Text;

/// Levels are named by their index, which must be in range.
#[derive(Debug)]
pub struct Document {
    contents: Contents,
    /// Worked out when first asked for, and forgotten at each edit.
    text: OnceLock<Arc<str>>,
    /// The number of the last version from disk that was taken in. They are counted from 1.
    pub(super) readings: usize,
    /// The number of the last such version of whose edits none has been undone or overruled.
    pub(super) heeded: usize,
    /// Shared by all clones, since undo does not undo a save.
    file: Arc<Mutex<SavedFile>>,
}

#[derive(Clone, Debug, Default)]
pub struct SavedFile {
    pub path: PathBuf,
    pub exists: bool,
    /// As it was opened, started or last saved.
    pub version: Option<(Arc<str>, Contents)>,
    /// How many versions from disk have been taken in, by any clone.
    pub readings: usize,
    /// The number of the last of them whose edits are in this file and in no backup.
    pub unkept: usize,
}

impl SavedFile {
    pub fn holds(&self, text: &str) -> bool {
        (self.version.as_ref()).is_some_and(|(saved, _)| **saved == *text)
    }
}

/// Without the text, which a snapshot for undo would otherwise hold in full.
impl Clone for Document {
    fn clone(&self) -> Self {
        Self {
            contents: self.contents.clone(),
            text: OnceLock::new(),
            readings: self.readings,
            heeded: self.heeded,
            file: self.file.clone(),
        }
    }
}

/// The same pack, whatever its comments.
impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = self.levels().iter().zip(other.levels());
        self.head() == other.head()
            && self.levels().len() == other.levels().len()
            && pairs.all(|(one, other)| Arc::ptr_eq(one, other) || one == other)
    }
}

impl Document {
    /// Fails as [`Pack::read`] does: a level that cannot be won opens, and a malformed one does not.
    pub fn open(path: &Path) -> Result<Self, Report> {
        Self::of(&open_laid_out(path)?, path, !is_link(path))
    }

    /// A pack of one empty board, with its file's name as its id. It is unsaved work only once it is edited.
    pub fn start(path: &Path, name: &str) -> Self {
        let level = Level::new("level-1", LevelKind::Railway.blank());
        let mut pack = Pack::new(id_for(path), vec![level]);
        pack.name = (!name.is_empty()).then(|| Text::plain(name));
        let source = Source::new(&path.to_string_lossy(), pack.to_ron());
        Self::of(&source, path, false).expect("a pack that was just written reads back")
    }

    pub(super) fn of(source: &Arc<Source>, path: &Path, exists: bool) -> Result<Self, Report> {
        let contents = Contents::of(source)?;
        let version = Some((source.text.as_str().into(), contents.clone()));
        let file = SavedFile {
            path: path.into(),
            exists,
            version,
            ..SavedFile::default()
        };
        Ok(Self::new(contents, file))
    }

    pub(super) fn new(contents: Contents, file: SavedFile) -> Self {
        Self {
            contents,
            text: OnceLock::new(),
            readings: 0,
            heeded: 0,
            file: Arc::new(Mutex::new(file)),
        }
    }

    /// This later reading of `earlier`'s file, made the saved version for `earlier` and its clones too.
    pub fn succeeding(mut self, earlier: &Self) -> Self {
        self.edit().share_with(&earlier.contents);
        let mut saved = self.file().clone();
        if let Some((_, contents)) = &mut saved.version {
            contents.share_with(&self.contents);
        }
        let readings = earlier.file().readings + 1;
        (saved.readings, saved.unkept) = (readings, readings);
        *earlier.file() = saved;
        Self {
            readings,
            heeded: readings,
            file: earlier.file.clone(),
            ..self
        }
    }

    /// As [`Self::succeeding`], with what a merge has made of both.
    pub(super) fn taking_in(&self, theirs: &Self, merged: Contents, overrules: bool) -> Self {
        let drops_an_edit = overrules || self.drops_an_outside_edit();
        let mut next = theirs.clone();
        *next.edit() = merged;
        let next = next.succeeding(self);
        let heeded = if drops_an_edit {
            self.heeded
        } else {
            next.heeded
        };
        Self { heeded, ..next }
    }

    /// Whether this version lacks an edit of another program's that only its file has.
    pub(super) fn drops_an_outside_edit(&self) -> bool {
        self.heeded < self.file().unkept
    }

    /// The pack less its levels.
    pub fn head(&self) -> &Pack {
        &self.contents.head
    }

    pub fn levels(&self) -> &[Arc<Level>] {
        &self.contents.levels
    }

    pub fn path(&self) -> PathBuf {
        self.file().path.clone()
    }

    /// `check`'s findings about the pack itself, and about each of some levels, errors first. It solves only
    /// those levels, and no slide level, and lacks [`Self::findings_around`].
    pub fn findings(
        &self,
        indices: impl Iterator<Item = usize>,
    ) -> (Vec<Finding>, Vec<Vec<Finding>>) {
        let siblings = Siblings::of(self.head(), self.levels());
        let about_pack = head_remarks(&self.path(), self.head(), &siblings).into_iter();
        let about_levels = indices.map(|index| siblings.findings(index, &self.levels()[index]));
        (
            about_pack.map(|it| it.finding).collect(),
            about_levels.collect(),
        )
    }

    /// The findings for which the pack's pictures and the folder's packs are read.
    pub fn findings_around(&self) -> Vec<Finding> {
        let remarks = Neighbours::default().remarks(&self.path(), self.head());
        remarks.map(|remark| remark.finding).collect()
    }

    /// What a save would write. It has every comment, and whatever was not edited as it was.
    pub fn text(&self) -> &Arc<str> {
        self.text.get_or_init(|| self.contents.text().into())
    }

    pub(super) fn contents(&self) -> &Contents {
        &self.contents
    }

    pub(super) fn edit(&mut self) -> &mut Contents {
        self.text.take();
        &mut self.contents
    }

    pub(super) fn file(&self) -> MutexGuard<'_, SavedFile> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The id of a pack that is named after its file.
pub fn id_for(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let stem = Some(stem).filter(|stem| !stem.trim().is_empty());
    stem.as_deref().unwrap_or("pack").into()
}
