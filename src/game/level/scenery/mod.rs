//! What lies around and behind a board.

mod blueprint;
mod climate;
mod landscape;
mod life;
mod own_landscape;

use bevy::prelude::*;

#[cfg(test)]
pub use landscape::OwnLandscape;
pub use landscape::{Clearings, Scenery, landscape, own_picture};
pub use life::Life;
pub use own_landscape::landscape_errand;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((blueprint::plugin, landscape::plugin, life::plugin));
}
