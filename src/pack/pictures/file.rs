//! Finding a pack's picture, and reading it.

use std::io::Read;
use std::path::{Component, Path, PathBuf};

use super::unfit::{MAX_BYTES, Unfit};
use crate::pack::container::{is_shared, picture_in};
use crate::pack::folder::is_pack_file;
use crate::{files, text};

const ENDINGS: [&str; 5] = ["svg", "png", "jpg", "jpeg", "webp"];

/// Whether it is named as a picture is.
pub fn is_picture_file(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it))
}

/// The picture beside the pack whose name is this and an ending.
pub fn file_meant_by(pack_file: &Path, stem: &str) -> Option<String> {
    let is_there =
        |name: &String| picture_path(pack_file, name).is_some_and(|it| files::is_file(&it));
    let mut names = ENDINGS.iter().map(|ending| format!("{stem}.{ending}"));
    names.find(|name| !is_shared(pack_file) && is_there(name))
}

/// Where the picture is looked for, to be watched whether or not a file is there. None outside the pack's folder.
pub fn picture_path(pack_file: &Path, name: &str) -> Option<PathBuf> {
    // A pack that was written on Windows opens anywhere.
    let name = PathBuf::from(name.replace('\\', "/"));
    let leads_down = name
        .components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    leads_down.then(|| match is_shared(pack_file) {
        true => pack_file.into(),
        false => folder_of(pack_file).join(name),
    })
}

/// For a pack that is a link, the folder of the file that it leads to.
fn folder_of(pack_file: &Path) -> PathBuf {
    let file = files::canonicalize(pack_file).unwrap_or_else(|_| Path::new(".").join(pack_file));
    file.with_file_name("")
}

pub fn picture_bytes(pack_file: &Path, name: &str) -> Result<Vec<u8>, Unfit> {
    match is_shared(pack_file) {
        true => portable_picture(pack_file, name),
        false => picture_beside(pack_file, name),
    }
}

/// For a picture that goes into a zip or a link, or comes out of one. A pack must not carry off some other file of its
/// folder, nor bring one in.
pub fn portable_picture(pack_file: &Path, name: &str) -> Result<Vec<u8>, Unfit> {
    // To Windows, a colon names a drive.
    if picture_path(pack_file, name).is_none() || name.contains(':') {
        return Err(Unfit::Outside);
    }
    let bytes = match is_shared(pack_file) {
        true => picture_in(pack_file, name).ok_or(Unfit::Missing)?,
        false => picture_beside(pack_file, name)?,
    };
    only_if_picture(bytes, name.as_ref())
}

/// A file that the designer has chosen, wherever it lies.
pub fn chosen_picture(file: &Path) -> Result<Vec<u8>, Unfit> {
    only_if_picture(read_within_limit(file)?, file)
}

fn only_if_picture(bytes: Vec<u8>, name: &Path) -> Result<Vec<u8>, Unfit> {
    let start = text::read(&bytes[..bytes.len().min(1 << 16)], 1 << 18).unwrap_or_default();
    let is_drawing = start.contains("<svg") || start.contains(":svg");
    if bytes.len() > MAX_BYTES {
        Err(Unfit::Huge)
    } else if is_pack_file(name) || !(is_drawing || image::guess_format(&bytes).is_ok()) {
        Err(Unfit::Broken)
    } else {
        Ok(bytes)
    }
}

fn picture_beside(pack_file: &Path, name: &str) -> Result<Vec<u8>, Unfit> {
    let real = |path: PathBuf| files::canonicalize(path).map_err(|_| Unfit::Missing);
    let file = real(picture_path(pack_file, name).ok_or(Unfit::Outside)?)?;
    if !file.starts_with(real(folder_of(pack_file))?) {
        return Err(Unfit::Outside);
    }
    read_within_limit(&file)
}

fn read_within_limit(file: &Path) -> Result<Vec<u8>, Unfit> {
    if !files::is_file(file) {
        // Opening a pipe would wait for ever.
        return Err(Unfit::Missing);
    }
    let mut bytes = Vec::new();
    let read =
        files::open(file).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    match read {
        Ok(..=MAX_BYTES) => Ok(bytes),
        Ok(_) => Err(Unfit::Huge),
        Err(_) => Err(Unfit::Missing),
    }
}
