//! Where the player's packs are on disk.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The name by which the watcher reports a file.
pub fn real_path(path: &Path) -> PathBuf {
    // A file that is gone still has its folder.
    let by_folder = || {
        Some(
            Path::new(".")
                .join(path.parent()?)
                .canonicalize()
                .ok()?
                .join(path.file_name()?),
        )
    };
    (path.canonicalize().ok().or_else(by_folder)).unwrap_or_else(|| path.to_owned())
}

/// A folder's real path, after making it if need be. On a read-only disk there is no such folder, and so no files.
pub fn made_folder(folder: &Path) -> PathBuf {
    let _ = fs::create_dir_all(folder);
    real_path(folder)
}

/// The names, less their extensions, of whatever in a folder is named as a pack is.
pub fn pack_stems_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let files = entries
        .map(|entry| entry.path())
        .filter(|file| crate::pack::is_pack_file(file));
    files
        .filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned()))
        .collect()
}

pub fn read_text(file: &Path) -> io::Result<String> {
    fs::read_to_string(file)
}

/// In one step, and in a folder that is made if need be.
pub fn write_text(file: &Path, text: &str) -> io::Result<()> {
    file.parent().map(fs::create_dir_all).transpose()?;
    crate::text::write_file(file, text)
}

/// A file that is not there needs no deleting.
pub fn delete_file(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        done => done,
    }
}
