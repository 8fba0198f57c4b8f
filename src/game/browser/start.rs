//! Starts Bevy on a page's canvas, and runs the game in it.

use bevy::core_pipeline::CorePipelinePlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use wasm_bindgen::prelude::*;

use super::flat_pipeline;
use crate::game::core::{LOADED, Screen};
use crate::game::platform::Workshop;
use crate::game::platform::browser::{announce_first_screen, start_again};
use crate::game::{app, display, errands};
use crate::opening::Opening;
use crate::save::Home;

/// The size is the canvas's, in CSS pixels. `fragment` is the end of the page's address, from its `#`, and `whereabouts`
/// the note of a game that lost its graphics. This returns at once; the browser runs the frames.
#[wasm_bindgen]
pub fn play(width: u32, height: u32, fragment: String, whereabouts: Option<String>) {
    let canvas = Window {
        title: "Vía Libre".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The first surface is this times the pixel ratio. Bevy's own size would pass a phone's largest texture.
        resolution: (width.max(1), height.max(1)).into(),
        // It would take the browser's own keys too, and its paste. `web/keys.js` takes only the game's.
        prevent_default_event_handling: false,
        ..default()
    };
    let engine = DefaultPlugins
        .build()
        .disable::<CorePipelinePlugin>()
        .add_after::<CorePipelinePlugin>(flat_pipeline::plugin)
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
    let opening = match whereabouts {
        _ if !fragment.is_empty() => Opening::Link(fragment),
        Some(note) => Opening::Return(note),
        None => Opening::Title,
    };
    App::new()
        .add_plugins(engine)
        .add_plugins((app::plugin(Home::at("home"), opening), display::plugin))
        .add_systems(LOADED, announce_first_screen)
        // Both would end the game, of which the page would hear nothing.
        .add_systems(OnEnter(Screen::Broken), start_again)
        .insert_resource(RenderErrorHandler(|_, _, _| {
            start_again();
            RenderErrorPolicy::StopRendering
        }))
        .run();
}

/// What a worker calls.
#[wasm_bindgen(js_name = runErrand)]
pub fn run_errand(place: usize, question: &[u8]) -> Vec<u8> {
    thread_local!(static WORKSHOP: Workshop = Workshop::default());
    WORKSHOP.with(|workshop| (errands::all().0[place].answer)(question, workshop))
}
