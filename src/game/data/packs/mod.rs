//! Every pack that the game knows: the campaign, and the user's own files.

mod address;
mod library;
mod reload;

use bevy::prelude::*;

pub use address::{LevelAddress, Source};
pub use library::{Library, Shelf, shelve};
pub use reload::{BrokenPacks, OpenFile, Shelved};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((library::plugin, reload::plugin));
}
