//! All that a document asks of the file system.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::pack::finding::Report;
use crate::pack::source::Source;
use crate::text;

pub fn read(path: &Path) -> Result<Arc<Source>, Report> {
    Source::open(path)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_marked_read_only(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|found| found.permissions().readonly())
}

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
        fs::create_dir_all(folder)?;
    }
    text::write_file(path, text)
}

/// Copies the file to the first free name like `mine.ron.1.bak`, which no folder lists as a pack.
pub fn keep_beside(path: &Path) -> io::Result<PathBuf> {
    if !path.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut names = (1..).map(|number: u64| path.with_added_extension(format!("{number}.bak")));
    let name = names
        .find(|name| name.symlink_metadata().is_err())
        .expect("the numbers do not run out");
    text::write_file(&name, fs::read(path)?)?;
    Ok(name)
}
