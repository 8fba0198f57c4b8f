//! Level packs: the RON format, its checks and its diagnostics.
//!
//! Reading refuses what is malformed and solves nothing. Reviewing solves, and finds the rest.

#[cfg(test)]
mod campaign_tests;
mod check;
mod comments;
mod document;
mod finding;
mod form;
mod ids;
mod level;
mod read;
mod read_level;
mod review;
mod source;
mod syntax;
#[cfg(test)]
mod tests;
mod translated;
mod write;

use std::path::{Path, PathBuf};
use std::{fs, io};

pub use check::{Checked, Checker, Measure};
pub use document::{Document, EditError, SaveError};
pub use finding::{Finding, Report, Severity};
pub use ids::Ids;
pub use level::{Content, Level, RailwayLevel, RobotLevel};
pub use translated::Text;

/// The newest version of the format that this program reads, and the one that it writes.
pub const FORMAT: u32 = 1;
pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_LEVELS: usize = 10_000;

/// The landscapes that a pack can name.
pub const THEMES: [&str; 12] = [
    "canada",
    "united-states",
    "mexico",
    "guatemala",
    "costa-rica",
    "panama",
    "colombia",
    "peru",
    "chile",
    "argentina",
    "yard",
    "survey",
];

/// The packs that are built into the program.
pub static SHIPPED: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Where the map puts a pack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Line {
    #[default]
    Main,
    Yard,
    Survey,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    pub id: String,
    pub name: Option<Text>,
    pub author: Option<String>,
    pub theme: Option<String>,
    /// A picture's path, from the pack's folder.
    pub landscape: Option<String>,
    /// The id of the pack that it follows on its line.
    pub after: Option<String>,
    pub line: Line,
    /// Never empty in a pack that was read.
    pub levels: Vec<Level>,
}

impl Pack {
    pub fn new(id: impl Into<String>, levels: Vec<Level>) -> Self {
        Self {
            id: id.into(),
            name: None,
            author: None,
            theme: None,
            landscape: None,
            after: None,
            line: Line::Main,
            levels,
        }
    }

    /// Fails on anything malformed. Nothing is solved, so a level may still be [`Self::unplayable`].
    pub fn read(path: &Path) -> Result<Self, Report> {
        read::Reading::of(source::Source::open(path)?).into_pack()
    }

    /// As [`Self::read`], for a file that is already in memory.
    pub fn parse(file_name: &str, bytes: &[u8]) -> Result<Self, Report> {
        read::Reading::of(source::Source::decode(file_name, bytes)?).into_pack()
    }

    /// Why this level cannot be won, if it cannot.
    pub fn unplayable(&self, level_index: usize) -> Option<Report> {
        let errors = review::obstacles(&self.levels[level_index]);
        (!errors.is_empty()).then(|| Report::new(errors))
    }
}

/// Whether the name is a pack's: it ends in `.ron`, in any case.
pub fn is_pack_file(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// A folder's packs, in the order in which they are played.
pub fn packs_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut packs = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        // Text editors and macOS leave hidden companions, such as `.#a.ron` and `._a.ron`.
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let path = entry.path();
        if is_pack_file(&path) && !is_hidden && !path.is_dir() {
            packs.push(path);
        }
    }
    packs.sort();
    Ok(packs)
}
