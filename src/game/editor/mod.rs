//! The level editor.
//!
//! Buttons and keys make [`actions::Request`]s, and the [`state::Pen`] makes strokes. Both change the session's
//! document; the solvers follow in the background, and every view is a function of those.

mod actions;
mod canvas;
mod files;
mod header;
mod layout;
mod level_list;
mod look;
mod new_level;
mod panel;
mod playback_bar;
mod puzzles;
mod reports;
mod score_card;
mod shortcuts;
mod sketch;
mod solving;
mod state;
mod toolbar;
mod variations;

use bevy::prelude::*;

use crate::game::platform::ErrandKind;
pub use files::Reopen;
pub use state::Session;
#[cfg(test)]
pub use {actions::Pasted, state::Playback};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, solving::plugin, files::plugin))
        .add_plugins((actions::plugin, shortcuts::plugin, canvas::plugin))
        .add_plugins((header::plugin, toolbar::plugin, score_card::plugin))
        .add_plugins((level_list::plugin, panel::plugin, reports::plugin))
        .add_plugins((look::plugin, new_level::plugin, variations::plugin));
}

pub(super) fn errands() -> [ErrandKind; 5] {
    [
        ErrandKind::of::<reports::Studying>(),
        ErrandKind::of::<actions::Filling>(),
        ErrandKind::of::<solving::Measuring>(),
        ErrandKind::of::<solving::Solving>(),
        ErrandKind::of::<variations::VariationSearch>(),
    ]
}
