//! Starts Bevy with a window, and runs the game in it.

use std::{io, panic};

use bevy::log::tracing_subscriber::fmt;
use bevy::log::{BoxedFmtLayer, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::winit::WinitPlugin;

use super::{monitors, window};
use crate::game::platform::desktop::{
    Renderer, end_when_told, prepare_process, task_pools, wake_for_gamepads,
};
use crate::game::{app, display};
use crate::opening::Opening;
use crate::save::Home;

/// Plays until the window closes. The error says why the game could not start or go on.
pub fn run(opening: Opening) -> Result<(), String> {
    prepare_process();
    let mut app = engine()?;
    app.add_plugins(app::plugin(Home::locate(), opening))
        .add_plugins((display::plugin, window::plugin, monitors::plugin))
        .add_plugins(end_when_told)
        .add_systems(Startup, wake_for_gamepads);
    match app.run() {
        AppExit::Success => {
            info!("game ended");
            Ok(())
        }
        AppExit::Error(_) => Err(STOPPED.into()),
    }
}

fn engine() -> Result<App, String> {
    let fault = |cause| format!("cannot open a window: {cause}\n{WITHOUT_A_WINDOW}");
    let mut app = with_display().ok_or_else(|| fault(NO_DISPLAY))?;
    let renderer = Renderer::new(&app).ok_or_else(|| fault(NO_DRIVER))?;
    let log = LogPlugin {
        filter: LOG_FILTER.into(),
        fmt_layer: plain_log,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(window::settings())
        .set(task_pools())
        .set(log)
        .add_after::<RenderPlugin>(renderer)
        .disable::<RenderPlugin>()
        .disable::<WinitPlugin>()
        .disable::<bevy::app::PanicHandlerPlugin>()
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    app.add_plugins(plugins);
    Ok(app)
}

/// Bevy reports a missing display only by panicking.
fn with_display() -> Option<App> {
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(|| {
        let mut app = App::new();
        app.add_plugins(WinitPlugin::default());
        app
    });
    panic::set_hook(usual_report);
    built.ok()
}

const LOG_FILTER: &str =
    "warn,via_libre=info,wgpu=error,wgpu_hal=off,naga=error,winit=error,bevy_render=error";
const NO_DISPLAY: &str = "the game needs a display, and found none. On Linux, start it from a desktop, where \
                          DISPLAY or WAYLAND_DISPLAY is set.";
const NO_DRIVER: &str = if cfg!(target_os = "linux") {
    "the game needs a graphics driver, and found neither Vulkan nor OpenGL. On Debian and Ubuntu, install \
     mesa-vulkan-drivers and libvulkan1."
} else {
    "the game needs a graphics driver, and found none that works. Install or update your graphics card's."
};
const STOPPED: &str = "the game had to stop; its log, which a terminal shows, says why";
const WITHOUT_A_WINDOW: &str = "The other commands, such as `solve` and `check`, work without one.";

/// Without colours, so that scripts can read it; and a closed pipe is no reason to stop playing.
fn plain_log(_: &mut App) -> Option<BoxedFmtLayer> {
    let layer = fmt::Layer::default()
        .with_ansi(false)
        .with_target(false)
        .log_internal_errors(false);
    Some(Box::new(layer.with_writer(io::stderr)))
}
