//! The robot puzzle on screen: the field, and beside it the program that steers the robot.

mod console;
mod controls;
mod draft;
mod field;
mod layout;
mod phrases;
mod program_field;
mod reference;
mod ride;
mod start;
mod survey;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        console::plugin,
        controls::plugin,
        draft::plugin,
        field::plugin,
    ))
    .add_plugins((
        program_field::plugin,
        reference::plugin,
        ride::plugin,
        start::plugin,
    ));
}
