//! Where the player's packs are on disk.

use std::fs;
use std::path::{Path, PathBuf};

/// The name by which the watcher reports a file.
pub fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// A folder's real path, after making it if need be. On a read-only disk there is no such folder, and so no files.
pub fn made_folder(folder: &Path) -> PathBuf {
    let _ = fs::create_dir_all(folder);
    real_path(folder)
}

/// The names of all that is in a folder, less their extensions.
pub fn stems_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let stems = entries.filter_map(|entry| Some(entry.path().file_stem()?.to_str()?.to_owned()));
    stems.collect()
}
