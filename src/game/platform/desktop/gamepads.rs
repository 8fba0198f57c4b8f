//! Waking the game for a gamepad.

use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use gilrs::{Gilrs, GilrsBuilder};

use crate::game::platform::wake::Waker;

/// Gamepads are not the window's business, so they would never wake a resting game.
pub fn wake_for_gamepads(waker: Res<Waker>) {
    let waker = waker.clone();
    thread::spawn(move || {
        // There a reader polls 125 times a second, even with nothing to read.
        if cfg!(windows) {
            while is_none_plugged_in() {
                thread::sleep(Duration::from_secs(2));
            }
            waker.wake();
        }
        let Ok(mut gamepads) = reader().build() else {
            return;
        };
        loop {
            if gamepads.next_event_blocking(None).is_some() {
                waker.wake();
                // Bevy's own reader may hear of it a moment later than this one.
                thread::sleep(Duration::from_millis(4));
                waker.wake();
            } else {
                // A reader that has failed answers at once, for ever.
                thread::sleep(Duration::from_millis(100));
            }
        }
    });
}

/// Force feedback has a thread that never rests.
fn reader() -> GilrsBuilder {
    GilrsBuilder::new().with_force_feedback(false)
}

fn is_none_plugged_in() -> bool {
    let has_none = |reader: Gilrs| reader.gamepads().next().is_none();
    (reader().add_included_mappings(false).build()).is_ok_and(has_none)
}
