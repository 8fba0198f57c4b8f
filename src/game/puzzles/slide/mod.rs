//! The sliding puzzle on screen: the freight yard.

mod cards;
mod controls;
mod scene;
mod shuffle;
mod solving;
mod yard;

use crate::game::platform::ErrandKind;
use bevy::prelude::*;

pub use shuffle::{shuffle_button, shuffled_stage};
pub use solving::yard_solver;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        cards::plugin,
        controls::plugin,
        scene::plugin,
        shuffle::plugin,
    ))
    .add_plugins((solving::plugin, yard::plugin));
}

pub(super) fn errands() -> Vec<ErrandKind> {
    vec![
        ErrandKind::of::<shuffle::Deal>(),
        ErrandKind::of::<solving::Shortest>(),
    ]
}
