//! What the game knows: its art and packs, the player's progress and settings, and its words.

mod assets;
mod packs;
mod saving;
mod transfer;
mod words;

use bevy::prelude::*;

pub use packs::{
    BrokenPacks, LevelAddress, Library, OpenFile, Receive, RemovePack, Shelf, Shelved, Source,
    kept_file, packs_are_read, shelve,
};
pub use saving::{
    PlayerHome, ProgressFrozen, Save, SavedProgress, SavedSettings, Writing, save_now,
};
#[cfg(test)]
pub use transfer::ExportFolders;
pub use transfer::{ExportProgress, Exported};
pub use words::Words;

use crate::save::Home;

pub(super) fn plugin(home: Home) -> impl Plugin {
    move |app: &mut App| {
        app.add_plugins((saving::plugin(home.clone()), words::plugin))
            .add_plugins((assets::plugin, packs::plugin, transfer::plugin));
    }
}
