//! Making a picture from anywhere one of a pack's own.

use std::io;
use std::path::Path;

use super::disk::put_picture;
use super::document::Document;
use crate::files;
use crate::pack::container::is_shared;
use crate::pack::pictures::{Unfit, chosen_picture, picture_path};

/// Windows takes none of these in a file's name.
const UNPORTABLE: [char; 8] = [':', '\\', '*', '?', '"', '<', '>', '|'];

#[derive(Debug)]
pub enum AdoptError {
    /// The pack is a zip, a link or a file that cannot be written, so nothing can lie beside it.
    NoFolder,
    Unfit(Unfit),
    Io(io::Error),
}

impl Document {
    /// What the pack is to call the picture. One from outside its folder is copied in, and replaces no other file.
    pub fn adopt_picture(&self, picture: &Path) -> Result<String, AdoptError> {
        let pack_file = self.path();
        if is_shared(&pack_file) || files::is_marked_read_only(&pack_file) {
            return Err(AdoptError::NoFolder);
        }
        let picture = files::canonicalize(picture).map_err(AdoptError::Io)?;
        let bytes = chosen_picture(&picture).map_err(AdoptError::Unfit)?;
        let folder = picture_path(&pack_file, "").and_then(|it| files::canonicalize(it).ok());
        let within = folder.and_then(|folder| {
            let parts = picture.strip_prefix(folder).ok()?.iter();
            let parts = parts.map(|it| it.to_str().filter(|it| !it.contains(UNPORTABLE)));
            Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
        });
        let name = picture.file_name().unwrap_or_default().to_string_lossy();
        let copy = || put_picture(&bytes, &name.replace(UNPORTABLE, "-"), &pack_file);
        within.map_or_else(copy, Ok).map_err(AdoptError::Io)
    }
}
