//! Every device's input joins one queue, and is applied in the order that it came.
//!
//! Screens observe three events: an [`Intent`] from a key or a gamepad, a [`BoardPointer`] from the mouse or a
//! finger, and the event that each of their own buttons carries as its [`Action`].

mod action;
mod bindings;
mod command;
mod devices;
mod dispatch;
mod gamepad;
mod gestures;
mod intent;
mod keyboard;
mod keymap;
mod pointer;
mod queue;
mod steering;
mod targets;
mod touch;
mod typing;

use bevy::prelude::*;

pub use action::Action;
pub use bindings::{Keys, Rebinding, UsingGamepad};
pub use command::{COMMANDS, Command, FLIP_KEY, Scope};
#[cfg(test)]
pub use devices::Reading;
pub use intent::{Intent, KeyPress};
pub use pointer::{BoardPointer, Pinch, Pointing};
pub use typing::{Edit, Edited};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        bindings::plugin,
        devices::plugin,
        dispatch::plugin,
        pointer::plugin,
    ))
    .add_plugins(typing::plugin);
}
