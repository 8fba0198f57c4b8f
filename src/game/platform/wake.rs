//! The game draws only when something changes. Whatever changes it must ask for a frame.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::clock::Deadline;
use super::timer::after;
use crate::game::core::{Screen, is_changing};

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>();
    app.insert_resource(Waker(proxy.map(|proxy| (**proxy).clone())))
        .add_systems(
            Last,
            redraw.run_if(in_state(Screen::Loading).or_else(is_changing)),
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

    /// A frame will come when the deadline has passed.
    pub fn wake_after(&self, delay: Duration) -> Deadline {
        let deadline = Deadline::after(delay);
        if self.0.is_some() {
            let waker = self.clone();
            after(delay, move || waker.wake());
        }
        deadline
    }
}

fn redraw(mut frames: MessageWriter<RequestRedraw>) {
    frames.write(RequestRedraw);
}
