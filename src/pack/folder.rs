//! Which files are packs.

use std::io;
use std::path::{Path, PathBuf};

use crate::files;

/// The packs that are built into the program.
pub static SHIPPED: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Whether the name is a pack's: it ends in `.ron`, in any case.
pub fn is_pack_file(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// Whether a folder's packs include a file of this name.
pub fn is_listed(path: &Path) -> bool {
    // Text editors and macOS leave hidden companions, such as `.#a.ron` and `._a.ron`.
    let name = path.file_name().unwrap_or_default();
    is_pack_file(path) && !name.as_encoded_bytes().starts_with(b".")
}

/// A folder's packs, in the order in which they are played.
pub fn packs_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut packs = files::list(folder)?;
    packs.retain(|path| is_listed(path) && !path.is_dir());
    packs.sort();
    Ok(packs)
}
