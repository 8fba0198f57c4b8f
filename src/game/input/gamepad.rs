//! Buttons and sticks as intents, which repeat while they are held.

use std::time::Duration;

use bevy::input::gamepad::{GamepadEvent, GamepadInput};
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::bindings;
use super::intent::Intent;
use super::queue::{Input, Queue};

/// A stick counts as a step once past the first of these, and again after coming back within the second.
const STICK_PUSHED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.3;

/// As on a keyboard: how long a direction is held before it repeats, and then between repeats.
const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(130);

/// A button that is down, or a stick that is pushed.
pub(super) struct Pushed {
    control: (Entity, GamepadInput),
    intent: Intent,
    repeats_at: Duration,
}

pub(super) fn read_gamepads(
    mut events: MessageReader<GamepadEvent>,
    mut queue: ResMut<Queue>,
    mut frames: MessageWriter<RequestRedraw>,
    time: Res<Time<Real>>,
    window: Single<&Window>,
    mut down: Local<Vec<Pushed>>,
) {
    // Unlike keys, a gamepad's events reach every program.
    if !window.focused {
        events.clear();
        return down.clear();
    }
    for event in events.read() {
        let (control, value, intent) = match event {
            GamepadEvent::Button(change) => {
                let intent = bindings::of_button(change.button);
                ((change.entity, change.button.into()), change.value, intent)
            }
            GamepadEvent::Axis(change) => {
                let intent = match (change.axis, change.value > 0.0) {
                    (GamepadAxis::LeftStickX, true) => Some(Intent::Right),
                    (GamepadAxis::LeftStickX, false) => Some(Intent::Left),
                    (GamepadAxis::LeftStickY, true) => Some(Intent::Up),
                    (GamepadAxis::LeftStickY, false) => Some(Intent::Down),
                    (GamepadAxis::RightStickY, true) => Some(Intent::ZoomIn),
                    (GamepadAxis::RightStickY, false) => Some(Intent::ZoomOut),
                    _ => None,
                };
                (
                    (change.entity, change.axis.into()),
                    change.value.abs(),
                    intent,
                )
            }
            GamepadEvent::Connection(change) => {
                down.retain(|held| held.control.0 != change.gamepad);
                continue;
            }
        };
        let Some(intent) = intent else { continue };
        // A stick can be flicked right across between two readings.
        down.retain(|held| {
            held.control != control || (held.intent == intent && value >= STICK_RELEASED)
        });
        if value > STICK_PUSHED && down.iter().all(|held| held.control != control) {
            let repeats_at = time.elapsed() + FIRST_REPEAT;
            down.push(Pushed {
                control,
                intent,
                repeats_at,
            });
            queue.push_back(Input::Gamepad {
                intent,
                is_repeat: false,
            });
        }
    }
    if let Some(held) = down.last_mut().filter(|held| held.intent.repeats()) {
        frames.write(RequestRedraw);
        if time.elapsed() >= held.repeats_at && queue.is_empty() {
            held.repeats_at = time.elapsed() + NEXT_REPEAT;
            queue.push_back(Input::Gamepad {
                intent: held.intent,
                is_repeat: true,
            });
        }
    }
}
