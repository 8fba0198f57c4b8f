//! Reading from a zip or a link, whichever a path names.

use std::borrow::Cow;
use std::path::Path;

use super::archive::{Archive, is_zip};
use super::link::{self, is_link};
use crate::pack::message::Message;

/// Whether the path names a zip or is a link. Neither is ever written back to.
pub fn is_shared(path: &Path) -> bool {
    is_link(path) || is_zip(path)
}

/// A pack's path as messages give it. A link would fill the screen.
pub fn name_of(path: &Path) -> Cow<'_, str> {
    match is_link(path) {
        true => "link".into(),
        false => path.to_string_lossy(),
    }
}

/// The pack's text, after the name that findings give it.
pub fn text_in(path: &Path) -> Result<(String, Vec<u8>), Message> {
    let name = name_of(path);
    if is_link(path) {
        return Ok((name.into(), link::text(&path.to_string_lossy())?));
    }
    let mut archive = Archive::open(path)?;
    Ok((format!("{name}/{}", archive.pack_name()), archive.pack()?))
}

/// `name` leads down from the pack's folder.
pub fn picture_in(path: &Path, name: &str) -> Option<Vec<u8>> {
    match is_link(path) {
        true => link::picture(&path.to_string_lossy(), name),
        false => Archive::open(path).ok()?.picture(name),
    }
}
