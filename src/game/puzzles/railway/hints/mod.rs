//! Hints: which rung is showing, and how it is shown on the board.

mod ladder;
mod pointers;
mod spotlight;

use bevy::prelude::*;

pub use ladder::{Advising, Hint, HintShown};
#[cfg(test)]
pub use spotlight::Spotlight;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((ladder::plugin, pointers::plugin, spotlight::plugin));
}
