//! Zips in the game's own folders. No designer's working file lies there, so they may be replaced.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::bundle::Bundle;
use crate::files;
use crate::pack::container::archive::is_zip;
use crate::pack::folder::packs_in;
use crate::pack::level_pack::Pack;

impl Bundle {
    /// Writes it in place of another version of it, or else under a free name.
    pub fn keep_in(&self, folder: &Path) -> io::Result<PathBuf> {
        files::create_dir_all(folder)?;
        let stem = self.stem();
        let earlier = packs_in(folder)?.into_iter().find(|file| {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            (name.starts_with(&stem) && is_zip(file))
                && Pack::read(file).is_ok_and(|other| are_versions(&self.pack, &other))
        });
        let mut names = (1..).map(|number: u64| folder.join(format!("{stem}-{number}.zip")));
        let file = earlier.or_else(|| names.find(|file| !files::is_name_taken(file)));
        let file = file.expect("the numbers do not run out");
        self.write(&file).map(|()| file)
    }

    pub fn write(&self, file: &Path) -> io::Result<()> {
        file.parent().map(files::create_dir_all).transpose()?;
        files::write(file, self.to_zip()?)
    }
}

/// An id alone will not do: two friends may both have sent a `my-pack`.
fn are_versions(one: &Pack, other: &Pack) -> bool {
    let boards = |pack: &Pack| -> HashSet<u64> {
        HashSet::from_iter(pack.levels.iter().map(|level| level.content.fingerprint()))
    };
    one.id == other.id
        && match (&one.author, &other.author) {
            (Some(author), Some(other)) => author == other,
            _ => one.name == other.name || !boards(one).is_disjoint(&boards(other)),
        }
}
