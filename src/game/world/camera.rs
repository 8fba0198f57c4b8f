//! The one camera. It never moves: a unit of the world is a logical pixel, and a board brings its own scale.

use bevy::prelude::*;

use crate::game::core::LOADED;

pub(super) fn plugin(app: &mut App) {
    // Without a camera the frames of loading cost next to nothing.
    app.add_systems(LOADED, add_camera);
}

fn add_camera(mut commands: Commands) {
    // Every edge is already smooth in its picture, and the shadows are nearly hard.
    commands.spawn((Camera2d, Msaa::Off, BoxShadowSamples(2), UiPickingCamera));
}
