//! The map: one pack's line over its landscape, and the continent, which leads from pack to pack.

mod bookmark;
mod chart;
mod continent;
mod country;
mod plan;
mod removal;
mod station;
mod track;

use bevy::prelude::*;

pub use bookmark::TurnPage;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        bookmark::plugin,
        continent::plugin,
        country::plugin,
        removal::plugin,
    ));
}
