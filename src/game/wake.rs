//! The game draws only when something changes. Whatever changes it must ask for a frame.

use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::state::{self, Screen};

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>();
    app.insert_resource(Waker(proxy.map(|proxy| (**proxy).clone())))
        .add_systems(First, read_clock.before(TimeSystems))
        .add_systems(
            Last,
            redraw.run_if(in_state(Screen::Loading).or_else(state::is_changing)),
        );
}

/// Asks for a frame from any thread. Without a window it does nothing.
#[derive(Resource, Clone)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    pub fn wake(&self) {
        if let Some(proxy) = &self.0 {
            // This fails only once the window has closed.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }

    pub fn wake_after(&self, delay: Duration) {
        if self.0.is_some() {
            let waker = self.clone();
            thread::spawn(move || {
                thread::sleep(delay);
                waker.wake();
            });
        }
    }
}

/// A system that asks for one more frame.
pub fn redraw(mut frames: MessageWriter<RequestRedraw>) {
    frames.write(RequestRedraw);
}

/// Bevy dates a frame from when the one before was drawn. After a rest, whatever began in that frame would be over
/// by the next, unseen.
fn read_clock(mut clock: ResMut<TimeUpdateStrategy>) {
    if !matches!(*clock, TimeUpdateStrategy::ManualDuration(_)) {
        *clock = TimeUpdateStrategy::ManualInstant(Instant::now());
    }
}
