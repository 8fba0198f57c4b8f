//! What players' reports say of the pack: a tab of the panel, and their wrong turn on the board.

mod forgetting;
mod level_part;
mod marks;
mod page;
mod studies;
mod tries;

use bevy::prelude::*;

pub use studies::Studying;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((marks::plugin, page::plugin, studies::plugin, tries::plugin))
        .add_plugins(forgetting::plugin);
}
