//! What a window adds to the game, on a desktop or in a page: pictures, sound, the pointer's shape, and rest.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{CursorIcon, SystemCursorIcon};
use bevy::winit::{UpdateMode, WinitSettings};

use super::input::Pointing;
use super::ui::INK;
use super::{art, speakers};

pub fn plugin(app: &mut App) {
    // Nothing is drawn until something asks for it; see `platform/wake.rs`.
    let at_rest = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(ClearColor(INK))
        .insert_resource(WinitSettings {
            focused_mode: at_rest,
            unfocused_mode: at_rest,
        })
        .add_plugins((art::raster_plugin, speakers::plugin))
        .add_systems(Update, show_pointer.run_if(resource_changed::<Pointing>));
}

fn show_pointer(
    mut commands: Commands,
    window: Single<Entity, With<Window>>,
    pointing: Res<Pointing>,
) {
    let shape = match pointing.over {
        Some(_) => SystemCursorIcon::Pointer,
        None => SystemCursorIcon::Default,
    };
    commands.entity(*window).insert(CursorIcon::from(shape));
}
