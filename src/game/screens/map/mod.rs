//! The map: the line across the Americas on the left, and one pack's levels on the right.

mod bookmark;
mod chart;
mod page;
mod timetable;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bookmark::plugin, page::plugin));
}
