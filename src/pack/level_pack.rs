//! A pack: its levels, and where it goes on the map.

use super::level::Level;
use super::translated::Text;

/// The ids under which the game keeps the progress of levels that are in no pack.
pub const RESERVED_IDS: [&str; 5] = ["endless", "daily", "daily-junction", "shuffle", "shared"];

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
}
