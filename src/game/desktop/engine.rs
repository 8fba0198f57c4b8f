//! Starts Bevy with a window, and runs the game in it.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use bevy::log::tracing_subscriber::fmt;
use bevy::log::{BoxedFmtLayer, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::winit::{UpdateMode, WinitSettings};

use super::{speakers, window};
use crate::game::platform::{task_pools, wake_for_gamepads};
use crate::game::ui::INK;
use crate::game::{app, art};
use crate::opening::Opening;
use crate::save::Home;

/// Plays until the window closes. The error says why the game could not start or go on.
pub fn run(opening: Opening) -> Result<(), String> {
    // Nothing is drawn until something asks for it; see `platform/wake.rs`.
    let at_rest = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let mut app = engine()?;
    app.insert_resource(ClearColor(INK))
        .insert_resource(WinitSettings {
            focused_mode: at_rest,
            unfocused_mode: at_rest,
        })
        .add_plugins(app::plugin(Home::locate(), opening))
        .add_plugins((art::plugin, speakers::plugin, window::plugin))
        .add_systems(Startup, wake_for_gamepads);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("the game had to stop; the lines above say why".into()),
    }
}

/// Bevy reports a missing display or graphics driver only by panicking, so that panic becomes a message.
fn engine() -> Result<App, String> {
    let plugins = DefaultPlugins
        .set(window::settings())
.set(task_pools())
        .set(LogPlugin {
            filter: "warn,via_libre=info,wgpu=error,wgpu_hal=off,naga=error,winit=error,bevy_render=error".into(),
            fmt_layer: plain_log,
            ..default()
        })
        .set(RenderPlugin {
            // A frame drawn before its shaders were ready would stay on screen.
            synchronous_pipeline_compilation: true,
render_creation: WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() }.into(),
            ..default()
        })
        .disable::<bevy::app::PanicHandlerPlugin>()
        // It waits for a frame, which a resting game never draws; so Ctrl+C simply ends the program.
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let mut app = App::new();
    let built = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    panic::set_hook(usual_report);
    built.map(|()| app).map_err(|_| {
        "cannot open a window: the game needs a display (on Linux, DISPLAY or WAYLAND_DISPLAY) and a graphics \
         driver (on Linux, Vulkan).\nThe other commands, such as `solve` and `check`, work without them."
            .into()
    })
}

/// Without colours, so that scripts can read it; and a closed pipe is no reason to stop playing.
fn plain_log(_: &mut App) -> Option<BoxedFmtLayer> {
    let layer = fmt::Layer::default()
        .with_ansi(false)
        .with_target(false)
        .log_internal_errors(false);
    Some(Box::new(layer.with_writer(io::stderr)))
}
