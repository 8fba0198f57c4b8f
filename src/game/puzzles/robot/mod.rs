//! The robot puzzle on screen: the field, and with it the program that steers the robot.

mod console;
mod controls;
mod draft;
mod field;
mod hints;
mod in_play;
mod layout;
mod phrases;
mod playback;
mod program_field;
mod reference;
mod start;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        console::plugin,
        controls::plugin,
        draft::plugin,
        field::plugin,
        hints::plugin,
    ))
    .add_plugins((
        program_field::plugin,
        reference::plugin,
        playback::plugin,
        start::plugin,
    ));
}
