//! The keyboard, the mouse, the fingers and the gamepad of a game under test.

use bevy::input::ButtonState;
use bevy::input::gamepad::{GamepadButtonChangedEvent, GamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::reflect::enums::DynamicEnum;
use bevy::window::WindowEvent;

use super::Game;

impl Game {
    /// Presses keys, all within one frame: `"Down Space Left"`, `"h"`, `"Control+z"`.
    pub fn keys(&mut self, keys: &str) {
        self.send_keys(keys);
        self.settle();
    }

    pub fn send_keys(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            let keys: Vec<Key> = chord.split('+').map(named_key).collect();
            for key in &keys {
                self.send_key(key.clone(), ButtonState::Pressed);
            }
            for key in keys.into_iter().rev() {
                self.send_key(key, ButtonState::Released);
            }
        }
    }

    /// Types into the field that has the focus.
    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            let key = match character {
                '\n' => Key::Enter,
                ' ' => Key::Space,
                other => Key::Character(other.to_string().into()),
            };
            self.send_key(key.clone(), ButtonState::Pressed);
            self.send_key(key, ButtonState::Released);
        }
        self.settle();
    }

    /// Holds a key down until it has repeated `repeats` times.
    pub fn hold_key(&mut self, name: &str, repeats: usize) {
        for sent in 0..=repeats {
            self.send_key_event(named_key(name), ButtonState::Pressed, sent > 0);
        }
        self.send_key(named_key(name), ButtonState::Released);
        self.settle();
    }

    pub fn send_key(&mut self, key: Key, state: ButtonState) {
        self.send_key_event(key, state, false);
    }

    fn send_key_event(&mut self, key: Key, state: ButtonState, repeat: bool) {
        let text = match &key {
            Key::Character(text) => Some(text.clone()),
            Key::Space => Some(" ".into()),
            _ => None,
        };
        let input = KeyboardInput {
            key_code: KeyCode::Unidentified(NativeKeyCode::Unidentified),
            logical_key: key,
            state,
            text,
            repeat,
            window: self.window,
        };
        self.app.world_mut().write_message(input.clone());
        self.app
            .world_mut()
            .write_message(WindowEvent::KeyboardInput(input));
    }

    pub fn gamepad(&mut self, buttons: &[GamepadButton]) {
        for &button in buttons {
            for (state, value) in [(ButtonState::Pressed, 1.0), (ButtonState::Released, 0.0)] {
                let change =
                    GamepadButtonChangedEvent::new(Entity::PLACEHOLDER, button, state, value);
                self.app
                    .world_mut()
                    .write_message(GamepadEvent::Button(change));
            }
        }
        self.settle();
    }

    /// Clicks at a point, in interface units.
    pub fn drop_file(&mut self, file: impl Into<std::path::PathBuf>) {
        let (window, path_buf) = (self.window, file.into());
        (self.app.world_mut()).write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        self.settle();
    }

    pub fn click(&mut self, at: Vec2) {
        self.drag(&[at]);
    }

    pub fn drag(&mut self, path: &[Vec2]) {
        self.send_drag(path);
        self.settle();
    }

    pub fn send_drag(&mut self, path: &[Vec2]) {
        self.send_mouse(path[0], Some(ButtonState::Pressed));
        for &at in &path[1..] {
            self.send_mouse(at, None);
        }
        self.send_button(ButtonState::Released);
    }

    /// Moves the mouse, and then perhaps presses or releases its left button.
    pub fn send_mouse(&mut self, at: Vec2, button: Option<ButtonState>) {
        let moved = WindowEvent::from(CursorMoved {
            window: self.window,
            position: at * self.get::<UiScale>().0,
            delta: None,
        });
        self.app.world_mut().write_message(moved);
        if let Some(state) = button {
            self.send_button(state);
        }
    }

    /// Turns the wheel away from the player.
    pub fn wheel(&mut self, at: Vec2, notches: f32) {
        self.send_mouse(at, None);
        let turn = MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: notches,
            window: self.window,
            phase: TouchPhase::Moved,
        };
        self.app.world_mut().write_message(WindowEvent::from(turn));
        self.settle();
    }

    pub fn tap(&mut self, at: Vec2) {
        self.touch(&[&[at]]);
    }

    /// Fingers come down in turn, go along their paths side by side, and lift.
    pub fn touch(&mut self, paths: &[&[Vec2]]) {
        self.send_touch(paths);
        self.settle();
    }

    pub fn send_touch(&mut self, paths: &[&[Vec2]]) {
        let last = paths[0].len() - 1;
        let moves = (1..=last).map(|step| (step, TouchPhase::Moved));
        let phases = [(0, TouchPhase::Started)].into_iter().chain(moves);
        for (step, phase) in phases.chain([(last, TouchPhase::Ended)]) {
            for (id, path) in (0..).zip(paths) {
                let touch = WindowEvent::from(TouchInput {
                    phase,
                    position: path[step] * self.get::<UiScale>().0,
                    window: self.window,
                    force: None,
                    id,
                });
                self.app.world_mut().write_message(touch);
            }
        }
    }

    fn send_button(&mut self, state: ButtonState) {
        let input = WindowEvent::from(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window: self.window,
        });
        self.app.world_mut().write_message(input);
    }
}

fn named_key(name: &str) -> Key {
    match name {
        "Up" => Key::ArrowUp,
        "Down" => Key::ArrowDown,
        "Left" => Key::ArrowLeft,
        "Right" => Key::ArrowRight,
        letter if letter.chars().count() == 1 => Key::Character(letter.into()),
        named => Key::from_reflect(&DynamicEnum::new(named, ())).unwrap(),
    }
}
