//! The ideas that the player has found, a page each.

mod boards;
mod demonstration;
mod page;

use bevy::prelude::*;

pub use boards::notebook_stage;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((boards::plugin, demonstration::plugin, page::plugin));
}
