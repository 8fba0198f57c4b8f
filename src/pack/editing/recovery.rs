//! A copy of unsaved work. It is a pack like any other, under a comment that says whose it is.

use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::contents::Contents;
use super::disk;
use super::document::{Document, SavedFile};
use crate::files::{self, Hold};
use crate::pack::folder::packs_in;
use crate::pack::syntax::Source;

const HEADING: &str = "// Unsaved work: ";

/// Where one window keeps its copy, until it lets go. Clones share it, and a write locks them out, so that none
/// lands after that.
#[derive(Clone)]
pub struct RecoveryCopy(Arc<Mutex<Option<CopyFile>>>);

struct CopyFile {
    path: PathBuf,
    /// While the file exists. It tells other windows that this one is open.
    hold: Option<Hold>,
}

impl RecoveryCopy {
    pub fn at(path: PathBuf) -> Self {
        Self(Arc::new(Mutex::new(Some(CopyFile { path, hold: None }))))
    }

    /// The latest work that a window left when it closed. Copies are named for when they were begun. One that
    /// cannot be read stays where it is.
    pub fn left_over(folder: &Path) -> Option<(Self, Document)> {
        Self::all_left_over(folder).next()
    }

    /// The latest comes first.
    pub fn all_left_over(folder: &Path) -> impl Iterator<Item = (Self, Document)> + use<> {
        let files = packs_in(folder).unwrap_or_default();
        files.into_iter().rev().filter_map(|path| {
            drop(Hold::take(&path)?);
            let work = recovered(str::from_utf8(&files::read(&path).ok()?).ok()?)?;
            let copy = Self::at(path);
            if !work.is_dirty() {
                // If it stays, it is passed over again.
                copy.discard().ok();
                return None;
            }
            Some((copy, work))
        })
    }

    /// Writes the copy, or removes it if all the work is saved.
    pub fn update(&self, document: &Document) -> io::Result<()> {
        match &mut *self.file() {
            Some(file) if document.is_dirty() => file.write(&copy_of(document)),
            Some(file) => file.remove(),
            None => Ok(()),
        }
    }

    /// Deletes it, and lets go.
    pub fn discard(&self) -> io::Result<()> {
        self.file().take().map_or(Ok(()), |mut file| file.remove())
    }

    /// Lets go, and leaves it for another window to offer.
    pub fn close(&self) {
        self.file().take();
    }

    fn file(&self) -> MutexGuard<'_, Option<CopyFile>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Two windows may have been offered one copy. It is then the one's that writes it first.
impl CopyFile {
    fn write(&mut self, text: &str) -> io::Result<()> {
        self.path.parent().map(files::create_dir_all).transpose()?;
        while !self.take_hold() {
            self.path.add_extension("ron");
        }
        disk::write(&self.path, text.as_bytes())
    }

    fn remove(&mut self) -> io::Result<()> {
        let is_ours = files::exists(&self.path) && self.take_hold();
        let removed = is_ours.then(|| files::remove_file(&self.path));
        self.hold = None;
        match removed {
            Some(Err(error)) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }

    fn take_hold(&mut self) -> bool {
        self.hold = self.hold.take().or_else(|| Hold::take(&self.path));
        self.hold.is_some()
    }
}

#[derive(Serialize, Deserialize)]
struct Label {
    file: String,
    exists: bool,
    /// The text that the work started from. A merge needs it, to tell whose change is whose.
    base: Option<String>,
    #[serde(default)]
    drops_an_outside_edit: bool,
}

fn copy_of(document: &Document) -> String {
    let file = document.file().clone();
    let path = path::absolute(&file.path).unwrap_or(file.path);
    let label = Label {
        file: path.to_string_lossy().into(),
        exists: file.exists,
        base: file.version.map(|(text, _)| text.to_string()),
        drops_an_outside_edit: document.drops_an_outside_edit(),
    };
    format!("{HEADING}{}\n{}", serde_json::json!(label), document.text())
}

/// The document as it was, unless the copy is damaged. It is dirty unless its file holds the same.
fn recovered(copy: &str) -> Option<Document> {
    let (label, text) = copy.strip_prefix(HEADING)?.split_once('\n')?;
    let label: Label = serde_json::from_str(label).ok()?;
    let read = |text: &str| Contents::of(&Source::new(&label.file, text.into())).ok();
    let path = PathBuf::from(&label.file);
    let is_saved = Source::open(&path).is_ok_and(|found| found.text == text);
    let base = is_saved.then_some(text).or(label.base.as_deref());
    let unkept = label.drops_an_outside_edit.into();
    let file = SavedFile {
        path,
        exists: label.exists || is_saved,
        version: base.and_then(|base| Some((base.into(), read(base)?))),
        readings: unkept,
        unkept,
    };
    Some(Document::new(read(text)?, file))
}
