//! Where the player's packs are.

use std::path::{Path, PathBuf};

pub use crate::files::{
    exists as file_exists, is_file, is_marked_read_only, open as open_file, remove_file,
    write as write_file,
};
use crate::{files, pack};

/// The name by which the watcher reports a file.
pub fn real_path(path: &Path) -> PathBuf {
    if pack::is_link(path) {
        return path.into();
    }
    // A file that is gone still has its folder.
    let by_folder = || {
        let folder = files::canonicalize(Path::new(".").join(path.parent()?)).ok()?;
        Some(folder.join(path.file_name()?))
    };
    (files::canonicalize(path).ok().or_else(by_folder)).unwrap_or_else(|| path.to_owned())
}

/// A path as a terminal or a file manager would copy it.
pub fn typed_path(typed: &str) -> Option<PathBuf> {
    let typed = typed.trim().trim_matches(['"', '\'']);
    Some(match typed.strip_prefix("~/") {
        Some(rest) => std::env::home_dir()?.join(rest),
        None => typed.into(),
    })
}

/// A pack's [`typed_path`], or a link that holds one.
pub fn typed_pack_path(typed: &str) -> Option<PathBuf> {
    typed_path(typed).filter(|file| pack::is_pack_file(file))
}

/// A folder's real path, after making it if need be. On a read-only disk there is no such folder, and so no files.
pub fn made_folder(folder: &Path) -> PathBuf {
    let _ = files::create_dir_all(folder);
    real_path(folder)
}

/// The names, less their extensions, of whatever in a folder is named as a pack is.
pub fn pack_stems_in(folder: &Path) -> Vec<String> {
    let entries = files::list(folder).into_iter().flatten();
    entries
        .filter(|file| pack::is_pack_file(file))
        .filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned()))
        .collect()
}
