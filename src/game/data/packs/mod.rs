//! Every pack that the game knows: the campaign, and the user's own files.

mod address;
mod kept;
mod library;
mod reload;

use bevy::prelude::*;

pub use address::{LevelAddress, Source};
pub use kept::{RemovePack, kept_file};
pub use library::{Library, Shelf, shelve};
pub use reload::{BrokenPacks, OpenFile, Receive, Shelved, packs_are_read};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((kept::plugin, library::plugin, reload::plugin));
}
