//! The window outlasts its monitor, and fits on it.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{OnMonitor, WindowCreated};
use bevy::winit::WINIT_WINDOWS;
use winit::dpi::PhysicalSize;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fit.run_if(on_message::<WindowCreated>))
        .add_observer(unlink);
}

/// Bevy would despawn the window with its monitor, as when a laptop's lid closes.
fn unlink(link: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(link.entity).remove::<OnMonitor>();
}

/// The share of a monitor that an oversized window shrinks to, which leaves room for its title and a panel.
const SHARE: f32 = 0.88;

/// In pixels and through winit, since Bevy has yet to learn the monitor and its scale.
fn fit(_main_thread: NonSendMarker) {
    let pixels = |size: PhysicalSize<u32>| UVec2::new(size.width, size.height).as_vec2();
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            let size = pixels(window.inner_size());
            let room = window
                .current_monitor()
                .map(|monitor| pixels(monitor.size()));
            if let Some(room) =
                room.filter(|&room| room.min_element() > 0.0 && size.cmpgt(room).any())
            {
                let Vec2 { x, y } = size.min(room * SHARE);
                let _ = window.request_inner_size(PhysicalSize::new(x, y));
            }
        }
    });
}
