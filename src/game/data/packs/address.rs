//! How a pack and a level are named within the game.

use std::path::PathBuf;

/// Where a pack came from. Their order is the order of play: the campaign first, each by file name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Shipped(String),
    File(PathBuf),
}

impl Source {
    pub fn is_shipped(&self) -> bool {
        matches!(self, Self::Shipped(_))
    }
}

/// One level of one pack.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelAddress {
    pub source: Source,
    pub index: usize,
}
