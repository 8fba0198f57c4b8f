//! The player's train, and the scenes that it plays in.

mod arrival;
mod ending;
mod last_run;
mod train;

use bevy::prelude::*;

pub use train::{earned_carriages, viaduct};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        arrival::plugin,
        ending::plugin,
        last_run::plugin,
        train::plugin,
    ));
}
