//! What every layer shares: the states, the order of a frame, and the messages that anyone may send.

mod frame;
mod go;
mod launch;
mod notice;
mod phrase;
mod sound;
mod state;

use bevy::prelude::*;

pub use frame::Frame;
pub use go::{Dropped, Go, Quitting};
pub use launch::{LOADED, Launch};
pub use notice::{Notice, Notify, Outdated, Tone};
pub use phrase::{Argument, Phrase};
pub use sound::Sound;
pub use state::{Dialog, Phase, Screen, is_changing, on_top};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((frame::plugin, go::plugin, sound::plugin, state::plugin));
}
