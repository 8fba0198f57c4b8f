//! The level editor.
//!
//! Buttons and keys give [`requests::Request`]s, and the [`pen::Pen`] makes strokes. Both change the session's
//! document; a job analyses it, and every view is a function of those two.

mod analysis;
mod board_focus;
mod canvas;
mod field;
mod fields;
mod files;
mod layout;
mod level_list;
mod messages;
mod paging;
mod panel;
mod pen;
mod readout;
mod requests;
mod session;
mod shortcuts;
mod suggestions;
mod tool;
mod toolbar;
mod trial;

use bevy::prelude::*;

#[cfg(test)]
pub use session::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        analysis::plugin,
        canvas::plugin,
        fields::plugin,
        files::plugin,
    ))
    .add_plugins((
        shortcuts::plugin,
        level_list::plugin,
        requests::plugin,
        panel::plugin,
    ))
    .add_plugins((pen::plugin, readout::plugin, suggestions::plugin))
    .add_plugins((board_focus::plugin, toolbar::plugin, trial::plugin));
}
