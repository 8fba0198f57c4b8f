//! The game says what happened with a [`Sound`] message; only the desktop has speakers.

use bevy::prelude::*;

use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>();
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sound(pub Effect);
