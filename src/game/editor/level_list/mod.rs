//! The list of the pack's levels, which scrolls and is put in order by dragging.

mod dragging;
mod entry;
mod frame;
mod rows;

use bevy::prelude::*;

pub use frame::list_buttons;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((dragging::plugin, frame::plugin, rows::plugin));
}
