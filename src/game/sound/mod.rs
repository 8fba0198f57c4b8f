//! Sound. The game says what happened with a [`Sound`] message; only the desktop build has speakers.

mod score;
pub mod speakers;

use bevy::prelude::*;

pub use score::Effect;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>();
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sound(pub Effect);
