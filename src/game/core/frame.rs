//! The order of each frame's work, after input has been applied.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use Frame::*;
    app.configure_sets(
        Update,
        (React, Arrange, Measure, Draw, Follow, Animate).chain(),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Resources answer the input.
    React,
    /// Whoever shows a board says how much room it has.
    Arrange,
    /// The board's place in the window is worked out.
    Measure,
    /// Views that are out of date are drawn again.
    Draw,
    /// Lasting sprites are told where they now belong.
    Follow,
    Animate,
}
