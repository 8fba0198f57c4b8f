//! Making a picture from anywhere one of a pack's own.

use std::io;
use std::path::Path;

use super::disk::put_picture;
use super::document::Document;
use crate::files;
use crate::pack::container::is_shared;
use crate::pack::pictures::{Unfit, picture_path, portable_picture};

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
        let name = picture.file_name().unwrap_or_default().to_string_lossy();
        // It is held to a pack's limits as if a pack lay beside it.
        let bytes = portable_picture(&picture.with_extension("ron"), &name);
        let bytes = bytes.map_err(AdoptError::Unfit)?;
        let folder = picture_path(&pack_file, "").and_then(|it| files::canonicalize(it).ok());
        let within =
            folder.and_then(|it| Some(picture.strip_prefix(it).ok()?.to_str()?.replace('\\', "/")));
        within.map_or_else(
            || put_picture(&bytes, &name, &pack_file).map_err(AdoptError::Io),
            Ok,
        )
    }
}
