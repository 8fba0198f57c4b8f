//! What the command line asks the game to open.

use std::path::PathBuf;

use crate::pack::Pack;

#[derive(Clone)]
pub enum Opening {
    Title,
    Level {
        file: PathBuf,
        pack: Box<Pack>,
        index: usize,
    },
}
