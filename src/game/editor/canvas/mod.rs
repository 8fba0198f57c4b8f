//! The puzzle at hand, and what is drawn over it.

mod costs;
mod cursor;
mod marks;
mod railway;
mod robot;
mod slide;
mod surroundings;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((costs::plugin, cursor::plugin, robot::plugin, marks::plugin))
        .add_plugins((railway::plugin, surroundings::plugin, slide::plugin));
}
