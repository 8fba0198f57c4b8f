//! How a pack and a level are named within the game.

use std::path::{Path, PathBuf};

use crate::journey::LevelRef;

/// Where a pack came from. Their order is the order of play: the campaign first, each by file name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Shipped(String),
    File(PathBuf),
}

impl Source {
    /// A shipped pack names no pictures, and so needs none.
    pub fn file(&self) -> &Path {
        match self {
            Self::Shipped(_) => Path::new(""),
            Self::File(file) => file,
        }
    }

    /// Where a user's pack lies.
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::Shipped(_) => None,
            Self::File(file) => Some(file.parent().unwrap_or(file)),
        }
    }
}

/// One level of one pack.
pub type LevelAddress = LevelRef<Source>;
