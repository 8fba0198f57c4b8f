//! A copy of unsaved work. It is a pack like any other, under a comment that says whose it is.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path};

use serde::{Deserialize, Serialize};

use super::contents::Contents;
use super::document::{Document, SavedFile};
use crate::pack::syntax::Source;

const HEADING: &str = "// Unsaved work: ";

#[derive(Serialize, Deserialize)]
struct Label {
    file: String,
    exists: bool,
    /// Of the text that the work started from. If another build hashes it otherwise, saving only asks first.
    saved: Option<u64>,
}

impl Label {
    fn split(copy: &str) -> Option<(Self, &str)> {
        let (label, pack) = copy.strip_prefix(HEADING)?.split_once('\n')?;
        Some((serde_json::from_str(label).ok()?, pack))
    }
}

impl Document {
    /// The text to keep, for [`Self::recover`].
    pub fn recovery_copy(&self) -> String {
        let SavedFile {
            path,
            exists,
            version,
        } = self.file().clone();
        let label = Label {
            file: path::absolute(&path)
                .unwrap_or(path)
                .to_string_lossy()
                .into(),
            exists,
            saved: version.map(|(text, _)| fingerprint(&text)),
        };
        format!("{HEADING}{}\n{}", serde_json::json!(label), self.text())
    }

    /// The document as it was, unless the copy is damaged. If its file has changed since, a save will say so.
    /// It is [`Self::is_dirty`] unless the file holds the same.
    pub fn recover(copy: &str) -> Option<Self> {
        let (label, text) = Label::split(copy)?;
        let path = Path::new(&label.file);
        let contents = Contents::of(&Source::new(&label.file, text.into())).ok()?;
        let found = Source::open(path).ok();
        let known = found
            .filter(|found| found.text == text || Some(fingerprint(&found.text)) == label.saved);
        let version =
            known.and_then(|known| Some((known.text.as_str().into(), Contents::of(&known).ok()?)));
        let exists = label.exists || version.is_some();
        Some(Self::new(
            contents,
            SavedFile {
                path: path.into(),
                exists,
                version,
            },
        ))
    }
}

fn fingerprint(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}
