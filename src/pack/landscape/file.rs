//! Finding a pack's picture, and reading it.

use std::io::Read;
use std::path::{Component, Path, PathBuf};

use super::unfit::{MAX_BYTES, Unfit};
use crate::files;

/// Where the picture is looked for, to be watched whether or not a file is there. None outside the pack's folder.
pub fn picture_path(pack_file: &Path, name: &str) -> Option<PathBuf> {
    // A pack that was written on Windows opens anywhere.
    let name = PathBuf::from(name.replace('\\', "/"));
    let leads_down = name
        .components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    leads_down.then(|| folder_of(pack_file).join(name))
}

/// For a pack that is a link, the folder of the file that it leads to.
fn folder_of(pack_file: &Path) -> PathBuf {
    let file = files::canonicalize(pack_file).unwrap_or_else(|_| Path::new(".").join(pack_file));
    file.with_file_name("")
}

pub fn picture_bytes(pack_file: &Path, name: &str) -> Result<Vec<u8>, Unfit> {
    let real = |path: PathBuf| files::canonicalize(path).map_err(|_| Unfit::Missing);
    let file = real(picture_path(pack_file, name).ok_or(Unfit::Outside)?)?;
    if !file.starts_with(real(folder_of(pack_file))?) {
        return Err(Unfit::Outside);
    } else if !files::is_file(&file) {
        // Opening a pipe would wait for ever.
        return Err(Unfit::Missing);
    }
    let mut bytes = Vec::new();
    let read =
        files::open(&file).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    match read {
        Ok(..=MAX_BYTES) => Ok(bytes),
        Ok(_) => Err(Unfit::Huge),
        Err(_) => Err(Unfit::Missing),
    }
}
