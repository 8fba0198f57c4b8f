//! The baseline for the web build: Bevy with a camera and nothing else. `scripts/web bench` builds it in the game's place.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = announceFirstScreen)]
    fn announce_first_screen();
}

#[wasm_bindgen]
pub fn play(width: u32, height: u32) {
    let canvas = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        resolution: (width, height).into(),
        ..default()
    };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin {
            primary_window: Some(canvas),
            ..default()
        }))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn(Camera2d);
            announce_first_screen();
        })
        .run();
}
