//! The input that has yet to be applied.

use std::collections::VecDeque;

use bevy::picking::pointer::PointerInput;
use bevy::prelude::*;
use bevy::text::TextEdit;

use super::gestures::Gesture;
use super::intent::{Intent, KeyPress};

pub(super) enum Input {
    Key {
        key: KeyPress,
        /// What it would type.
        text: Option<String>,
        is_repeat: bool,
    },
    Gamepad {
        intent: Intent,
        is_repeat: bool,
    },
    /// The browser's, which no binding changes.
    Back,
    Mouse(PointerInput),
    Touch(Gesture),
    /// From an input method, which also serves dead keys.
    Composed(TextEdit),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Queue(VecDeque<Input>);
