//! What the command line, or a page's address, asks the game to open.

use std::path::PathBuf;

use crate::pack::{Document, Pack};

#[derive(Clone)]
pub enum Opening {
    Title,
    /// The address of the page.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Link(String),
    /// Where the player was when the page lost its graphics, as the game noted it.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Return(String),
    Level {
        file: PathBuf,
        pack: Box<Pack>,
        index: usize,
    },
    /// With no pack, the designer picks one.
    Editor(Option<Box<Document>>),
}
