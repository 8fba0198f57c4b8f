//! Reads the keyboard, the mouse and gamepads into the queue.
//!
//! `ButtonInput` keeps only a frame's final state. `WindowEvent` keeps every key and click, in order.

use std::mem;
use std::time::Duration;

use bevy::camera::RenderTarget;
use bevy::input::InputSystems;
use bevy::input::gamepad::{GamepadEvent, GamepadInput};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseWheel;
use bevy::picking::input::PointerInputSettings;
use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent, WindowRef};

use super::bindings;
use super::intent::{Intent, KeyPress};
use super::queue::{Input, Queue};

pub(super) fn plugin(app: &mut App) {
    // The mouse reaches picking through the queue, in its turn.
    app.world_mut()
        .resource_mut::<PointerInputSettings>()
        .is_mouse_enabled = false;
    app.add_systems(
        PreUpdate,
        (read_window, read_gamepads)
            .in_set(Reading)
            .after(InputSystems),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reading;

#[derive(Default)]
struct Held {
    control: bool,
    shift: bool,
    alt: bool,
}

fn read_window(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<Queue>,
    mut held: Local<Held>,
    mut mouse: Local<Option<Location>>,
) {
    for event in events.read() {
        let action = match event {
            WindowEvent::KeyboardInput(input) => {
                queue.extend(key_press(input, &mut held));
                continue;
            }
            WindowEvent::KeyboardFocusLost(_) => {
                *held = Held::default();
                continue;
            }
            WindowEvent::CursorMoved(moved) => {
                let (position, window) = (moved.position, WindowRef::Entity(moved.window));
                let target = RenderTarget::Window(window).normalize(None);
                let last = mem::replace(
                    &mut *mouse,
                    target.map(|target| Location { target, position }),
                );
                let delta = position - last.map_or(Vec2::ZERO, |last| last.position);
                PointerAction::Move { delta }
            }
            WindowEvent::MouseButtonInput(input) => {
                let button = match input.button {
                    MouseButton::Left => PointerButton::Primary,
                    MouseButton::Right => PointerButton::Secondary,
                    MouseButton::Middle => PointerButton::Middle,
                    _ => continue,
                };
                match input.state.is_pressed() {
                    true => PointerAction::Press(button),
                    false => PointerAction::Release(button),
                }
            }
            &WindowEvent::MouseWheel(MouseWheel {
                x, y, unit, phase, ..
            }) => PointerAction::Scroll { x, y, unit, phase },
            _ => continue,
        };
        let input = |at| Input::Mouse(PointerInput::new(PointerId::Mouse, at, action));
        queue.extend(mouse.clone().map(input));
    }
}

fn key_press(input: &KeyboardInput, held: &mut Held) -> Option<Input> {
    let is_down = input.state.is_pressed();
    let mut hold = |modifier: fn(&mut Held) -> &mut bool| {
        *modifier(held) = is_down;
        None
    };
    let name = match &input.logical_key {
        Key::Control | Key::Super | Key::Meta => return hold(|held| &mut held.control),
        Key::Shift => return hold(|held| &mut held.shift),
        Key::Alt => return hold(|held| &mut held.alt),
        Key::Dead(_) | Key::Unidentified(_) => return None,
        // A layout with no Latin letters still has the keys where they would be.
        Key::Character(text) if text.chars().any(|letter| letter > '\u{24f}') => {
            format!("{:?}", input.key_code).replace("Key", "")
        }
        Key::Character(text) => text.to_uppercase(),
        named => format!("{named:?}"),
    };
    let key = KeyPress {
        name,
        control: held.control,
        shift: held.shift,
    };
    let (text, is_repeat) = (input.text.as_deref().map(String::from), input.repeat);
    (is_down && !held.alt).then_some(Input::Key {
        key,
        text,
        is_repeat,
    })
}

/// A stick counts as a step once past the first of these, and again after coming back within the second.
const STICK_PUSHED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.3;

/// As on a keyboard: how long a direction is held before it repeats, and then between repeats.
const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(130);

/// A button that is down, or a stick that is pushed.
struct Pushed {
    control: (Entity, GamepadInput),
    intent: Intent,
    repeats_at: Duration,
}

fn read_gamepads(
    mut events: MessageReader<GamepadEvent>,
    mut queue: ResMut<Queue>,
    mut frames: MessageWriter<RequestRedraw>,
    time: Res<Time<Real>>,
    mut down: Local<Vec<Pushed>>,
) {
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
