//! The window: its title and icon, and its size, which is remembered.

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowMode, WindowResized};
use bevy::winit::WINIT_WINDOWS;

use crate::game::art::{Picture, rasterise};
use crate::game::data::{Save, SavedSettings};
use crate::game::platform::{Deadline, Waker};

const SMALLEST: Vec2 = Vec2::new(360.0, 360.0);
/// A size is saved once the player has stopped dragging the window's edge.
const SETTLING: Duration = Duration::from_millis(300);

pub(super) fn settings() -> WindowPlugin {
    let window = Window {
        title: "Vía Libre".into(),
        name: Some("via-libre".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST.x,
            min_height: SMALLEST.y,
            ..default()
        },
        ..default()
    };
    WindowPlugin {
        primary_window: Some(window),
        // There may be progress, or the editor's work, to save first.
        close_when_requested: false,
        ..default()
    }
}

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let size = UVec2::from(world.resource::<SavedSettings>().window_size)
        .as_vec2()
        .max(SMALLEST);
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.resolution.set(size.x, size.y);
    }
    app.add_systems(
        Update,
        (
            set_icon.run_if(on_message::<WindowCreated>),
            follow_full_screen.run_if(resource_changed::<SavedSettings>),
            remember_size,
        ),
    );
}

fn set_icon(_main_thread: NonSendMarker) {
    const SIDE: u32 = 128;
    let icon = rasterise(&Picture::new("app-icon"), UVec2::splat(SIDE), &default())
        .and_then(|pixels| winit::window::Icon::from_rgba(pixels, SIDE, SIDE).ok());
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

fn follow_full_screen(mut window: Single<&mut Window>, settings: Res<SavedSettings>) {
    let mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn remember_size(
    mut commands: Commands,
    mut resized: MessageReader<WindowResized>,
    window: Single<&Window>,
    waker: Res<Waker>,
    mut due: Local<Option<Deadline>>,
) {
    if resized.read().count() > 0 {
        *due = Some(waker.wake_after(SETTLING));
    }
    let has_settled = due.take_if(|due| due.has_passed()).is_some();
    if has_settled && window.mode == WindowMode::Windowed && window.size().min_element() >= 1.0 {
        let size = window.size().round().as_uvec2().into();
        commands.save_settings(move |settings| settings.window_size = size);
    }
}
