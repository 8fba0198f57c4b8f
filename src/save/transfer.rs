//! Progress as a file that is carried to another machine.

use std::path::{Path, PathBuf};

use super::document::{self, Document};
use super::progress::Progress;
use super::storage::MAX_BYTES;
use crate::{files, text};

pub fn export(progress: &Progress) -> Result<String, ron::Error> {
    document::to_text(progress)
}

/// Writes an export into the first of these folders that takes it, under a name that is free there.
pub fn write_export(text: &str, folders: &[PathBuf]) -> Option<PathBuf> {
    folders.iter().find_map(|folder| {
        let mut names =
            (1..1000).map(|number| folder.join(format!("via-libre-progress-{number}.ron")));
        let file = names.find(|file| !files::is_name_taken(file))?;
        files::write(&file, text).ok().map(|()| file)
    })
}

/// Nothing if the file is something else, such as a pack. The error is why a save cannot be read.
pub fn progress_in(file: &Path) -> Option<Result<Progress, String>> {
    // Opening a pipe would wait for ever.
    let text = files::is_file(file)
        .then(|| text::read_file(file, MAX_BYTES))?
        .ok()?;
    let has_field = |name| {
        let after = text.split(name).skip(1);
        after.map(str::trim_start).any(|rest| rest.starts_with(':'))
    };
    if !has_field("records") || has_field("levels") {
        None
    } else if document::is_newer::<Progress>(&text) {
        Some(Err("it is from a newer version of the game".into()))
    } else {
        Some(document::parse(&text))
    }
}

impl Progress {
    /// Keeps the better of each result. Where neither is better, as with a half-played level, ours stays.
    pub fn take_in(&mut self, theirs: Self) {
        self.merge(&Self::default(), theirs);
    }
}
