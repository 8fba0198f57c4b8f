//! Reads the keyboard, the mouse, fingers and gamepads into the queue.
//!
//! `ButtonInput` keeps only a frame's final state. `WindowEvent` keeps every key and click, in order.

use std::mem;

use bevy::camera::RenderTarget;
use bevy::input::InputSystems;
use bevy::input::mouse::MouseWheel;
use bevy::picking::input::PointerInputSettings;
use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowRef};
use bevy::winit::RawWinitWindowEvent;
use winit::event::WindowEvent::ModifiersChanged;

use super::gamepad::read_gamepads;
use super::gestures::Fingers;
use super::keyboard::{Held, key_press};
use super::queue::{Input, Queue};
use super::typing::compose;
use crate::game::platform::BackPressed;

pub(super) fn plugin(app: &mut App) {
    // They reach picking through the queue, in their turn.
    app.insert_resource(PointerInputSettings {
        is_mouse_enabled: false,
        is_touch_enabled: false,
    });
    app.add_message::<RawWinitWindowEvent>().add_systems(
        PreUpdate,
        (read_window, read_gamepads, read_back)
            .in_set(Reading)
            .after(InputSystems),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reading;

fn read_back(mut presses: MessageReader<BackPressed>, mut queue: ResMut<Queue>) {
    queue.extend(presses.read().map(|_| Input::Back));
}

fn read_window(
    mut events: MessageReader<WindowEvent>,
    mut system: MessageReader<RawWinitWindowEvent>,
    mut queue: ResMut<Queue>,
    time: Res<Time<Real>>,
    mut held: Local<Held>,
    mut fingers: Local<Fingers>,
    mut mouse: Local<Option<Location>>,
) {
    for event in events.read() {
        let action = match event {
            WindowEvent::KeyboardInput(input) => {
                queue.extend(key_press(input, &mut held));
                continue;
            }
            WindowEvent::Ime(ime) => {
                queue.push_back(Input::Composed(compose(ime)));
                continue;
            }
            WindowEvent::TouchInput(touch) => {
                let gestures = fingers.follow(touch, time.elapsed());
                queue.extend(gestures.into_iter().map(Input::Touch));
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
    // Keys give the order within a frame, but a modifier may come up under another name than it went down.
    for raw in system.read() {
        if let ModifiersChanged(modifiers) = raw.event {
            *held = modifiers.state().into();
        }
    }
}
