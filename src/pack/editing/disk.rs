//! Writing a document's file, and keeping what it replaces.

use std::fs::OpenOptions;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::files::{self, is_marked_read_only};

/// As [`is_marked_read_only`], or it is another user's. A watcher would take the trial for a change.
pub fn refuses_writing(path: &Path) -> bool {
    let trial = || {
        OpenOptions::new()
            .append(true)
            .open(path)
            .map_err(|error| error.kind())
    };
    is_marked_read_only(path)
        || (path.is_file() && trial().err() == Some(ErrorKind::PermissionDenied))
}

pub fn write(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        files::create_dir_all(folder)?;
    }
    files::write(path, text)
}

/// Copies the file to the first free name like `mine.ron.1.bak`, which no folder lists as a pack.
pub fn keep_beside(path: &Path) -> io::Result<PathBuf> {
    if !files::is_file(path) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut names = (1..).map(|number: u64| path.with_added_extension(format!("{number}.bak")));
    let name = names
        .find(|name| !files::is_name_taken(name))
        .expect("the numbers do not run out");
    files::write(&name, files::read(path)?)?;
    Ok(name)
}
