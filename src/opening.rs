//! What the command line asks the game to open.

use std::path::PathBuf;

use crate::pack::{Document, Pack};

#[derive(Clone)]
pub enum Opening {
    Title,
    Level {
        file: PathBuf,
        pack: Box<Pack>,
        index: usize,
    },
    /// With no pack, the designer picks one.
    Editor(Option<Box<Document>>),
}
