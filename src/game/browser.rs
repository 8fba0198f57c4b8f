//! Starts Bevy on a page's canvas, and runs the game in it.

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use wasm_bindgen::prelude::*;

use super::core::LOADED;
use super::platform::Workshop;
use super::platform::browser::announce_first_screen;
use super::{app, display, errands};
use crate::opening::Opening;
use crate::save::Home;

/// `fragment` is the end of the page's address, from its `#`. This returns at once; the browser runs the frames.
#[wasm_bindgen]
pub fn play(fragment: String) {
    let canvas = Window {
        title: "Vía Libre".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // It would take the browser's own keys too, and its paste. `web/page.js` takes only the game's.
        prevent_default_event_handling: false,
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(canvas),
            // Here the request only means that the player tried to leave, and stayed.
            close_when_requested: false,
            ..default()
        })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .set(LogPlugin {
            filter: "error,via_libre=info".into(),
            ..default()
        });
    let opening = match fragment.is_empty() {
        true => Opening::Title,
        false => Opening::Link(fragment),
    };
    App::new()
        .add_plugins(engine)
        .add_plugins((app::plugin(Home::at("home"), opening), display::plugin))
        .add_systems(LOADED, announce_first_screen)
        .run();
}

/// What a worker calls.
#[wasm_bindgen(js_name = runErrand)]
pub fn run_errand(place: usize, question: &[u8]) -> Vec<u8> {
    thread_local!(static WORKSHOP: Workshop = Workshop::default());
    WORKSHOP.with(|workshop| (errands::all().0[place].answer)(question, workshop))
}
