//! Waking the game for a gamepad.

use std::thread;
use std::time::Duration;

use bevy::prelude::*;

use crate::game::platform::wake::Waker;

/// Gamepads are not the window's business, so they would never wake a resting game.
pub fn wake_for_gamepads(waker: Res<Waker>) {
    let waker = waker.clone();
    thread::spawn(move || {
        // Force feedback has a thread that never rests.
        let Ok(mut gamepads) = gilrs::GilrsBuilder::new()
            .with_force_feedback(false)
            .build()
        else {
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
