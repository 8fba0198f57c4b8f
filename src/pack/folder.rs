//! Which files are packs.

use std::io;
use std::path::{Path, PathBuf};

use super::container::archive::is_zip;
use super::container::is_shared;
use crate::files;

/// The packs that are built into the program.
pub static SHIPPED: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Whether the name is a pack's: it ends in `.ron` or `.zip`, in any case, or is a link that holds one.
pub fn is_pack_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("ron") || is_shared(path)
}

/// Whether a folder's packs include a file of this name. A zip is left out beside the pack that it was made of.
pub fn is_listed(path: &Path) -> bool {
    // Text editors and macOS leave hidden companions, such as `.#a.ron` and `._a.ron`.
    let name = path.file_name().unwrap_or_default();
    let is_copy = || is_zip(path) && files::exists(&path.with_extension("ron"));
    is_pack_file(path) && !name.as_encoded_bytes().starts_with(b".") && !is_copy()
}

/// A folder's packs, in the order in which they are played.
pub fn packs_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut packs = files::list(folder)?;
    packs.retain(|path| is_listed(path) && !path.is_dir());
    packs.sort();
    Ok(packs)
}
