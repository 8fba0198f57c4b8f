//! The level editor.
//!
//! Buttons and keys make [`requests::Request`]s, and the [`pen::Pen`] makes strokes. Both change the session's
//! document; jobs analyse it, and every view is a function of those.

mod analysis;
mod board_focus;
mod canvas;
mod clipboard;
mod curve;
mod field;
mod files;
mod generator;
mod header;
mod in_sight;
mod insight;
mod layout;
mod level_list;
mod messages;
mod new_level;
mod panel;
mod pen;
mod readout;
mod requests;
mod session;
mod shortcuts;
mod stroke;
mod tab;
mod text_fields;
mod tool;
mod toolbar;
mod trial;
mod variations;

use crate::game::platform::ErrandKind;
use bevy::prelude::*;

#[cfg(test)]
pub use clipboard::Pasted;
#[cfg(test)]
pub use session::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        analysis::plugin,
        board_focus::plugin,
        canvas::plugin,
        clipboard::plugin,
    ))
    .add_plugins((
        curve::plugin,
        files::plugin,
        generator::plugin,
        header::plugin,
    ))
    .add_plugins((
        insight::plugin,
        level_list::plugin,
        new_level::plugin,
        panel::plugin,
    ))
    .add_plugins((
        pen::plugin,
        readout::plugin,
        requests::plugin,
        shortcuts::plugin,
    ))
    .add_plugins((
        tab::plugin,
        text_fields::plugin,
        toolbar::plugin,
        trial::plugin,
    ))
    .add_plugins(variations::plugin);
}

pub(super) fn errands() -> [ErrandKind; 5] {
    [
        ErrandKind::of::<curve::Ratings>(),
        ErrandKind::of::<generator::Filling>(),
        ErrandKind::of::<generator::Stripping>(),
        ErrandKind::of::<insight::Study>(),
        ErrandKind::of::<variations::Search>(),
    ]
}
