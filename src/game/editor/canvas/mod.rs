//! The puzzle at hand, and what is drawn over it.

mod costs;
mod cursor;
mod marks;
mod pieces;
mod surroundings;
mod watched;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((costs::plugin, cursor::plugin, marks::plugin))
        .add_plugins((pieces::plugin, surroundings::plugin, watched::plugin));
}
