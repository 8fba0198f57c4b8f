//! Writing a document's file, and keeping what it replaces.

use std::fs::OpenOptions;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::files::{self, is_marked_read_only};
use crate::pack::pictures::{picture_bytes, picture_path};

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

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        files::create_dir_all(folder)?;
    }
    files::write(path, bytes)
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

/// Gives the pack at `copy` the picture that `original` calls `name`, and says what it is called there: the same,
/// unless another file is. One that the original cannot read, such as one outside its folder, is left alone.
pub fn copy_picture(original: &Path, name: &str, copy: &Path) -> io::Result<String> {
    match picture_bytes(original, name) {
        Ok(bytes) => put_picture(&bytes, name, copy),
        Err(_) => Ok(name.into()),
    }
}

/// As [`copy_picture`]. `name` leads down from the pack's folder.
pub fn put_picture(bytes: &[u8], name: &str, pack_file: &Path) -> io::Result<String> {
    let (folder, file) = name.split_at(name.rfind(['/', '\\']).map_or(0, |at| at + 1));
    let numbered = (2..).map(|number: u64| format!("{folder}{number}-{file}"));
    for name in [name.into()].into_iter().chain(numbered) {
        let target = picture_path(pack_file, &name).expect("the name leads down from its folder");
        if !files::is_name_taken(&target) {
            return write(&target, bytes).map(|()| name);
        } else if files::is_file(&target) && files::read(&target)? == bytes {
            return Ok(name);
        }
    }
    unreachable!("the numbers do not run out")
}
