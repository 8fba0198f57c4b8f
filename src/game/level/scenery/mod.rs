//! What lies around and behind a board.

mod blueprint;

mod landscape;
mod life;

use bevy::prelude::*;

#[cfg(test)]
pub use landscape::Scenery;
pub use landscape::{Clearings, LineStop, landscape};
pub use life::Life;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((blueprint::plugin, landscape::plugin, life::plugin));
}
