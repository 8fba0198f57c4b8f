//! The three puzzles on screen, which know nothing of each other.

mod railway;
mod robot;
mod slide;

use bevy::prelude::*;

#[cfg(test)]
pub use railway::{Hint, Pencil, Ring, Shown, Site, Spotlight, TrainOnTrack, VehicleSprite};
pub use railway::{
    cell_at, cost_tag, footprint, ground, legend, planned_track, strip, vehicle_picture,
    vehicle_sprite,
};
pub use robot::{grey_pad, white_pad};
pub use slide::{crate_picture, shuffle_button, shuffled_stage};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((railway::plugin, robot::plugin, slide::plugin));
}
