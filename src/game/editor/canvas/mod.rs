//! The puzzle at hand, and what is drawn over it.

mod costs;
mod cursor;
mod field;
mod marks;
mod railway;
mod setting;
mod yard;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((costs::plugin, cursor::plugin, field::plugin, marks::plugin))
        .add_plugins((railway::plugin, setting::plugin, yard::plugin));
}
