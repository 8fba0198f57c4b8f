//! The window outlasts its monitor, and fits on it.

use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor};

pub fn plugin(app: &mut App) {
    app.add_observer(arrive);
}

/// The share of a monitor that an oversized window shrinks to, which leaves room for its title and a panel.
const SHARE: f32 = 0.88;

fn arrive(
    arrival: On<Insert, OnMonitor>,
    mut commands: Commands,
    mut windows: Query<(&mut Window, &OnMonitor)>,
    monitors: Query<&Monitor>,
    mut has_fitted: Local<bool>,
) {
    // Bevy would despawn the window with its monitor, as when a laptop's lid closes.
    commands.entity(arrival.entity).remove::<OnMonitor>();
    // Once only: a player may stretch the window across two monitors.
    if let Ok((mut window, on)) = windows.get_mut(arrival.entity)
        && let Ok(monitor) = monitors.get(on.0)
        && !std::mem::replace(&mut *has_fitted, true)
    {
        let room = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
        if window.size().cmpgt(room).any() {
            let size = window.size().min(room * SHARE);
            window.resolution.set(size.x, size.y);
            window.position.center(MonitorSelection::Current);
        }
    }
}
