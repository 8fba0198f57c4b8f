//! The level editor.
//!
//! Buttons and keys give [`orders::Order`]s, and the [`pen::Pen`] makes strokes. Both change the session's
//! document; a job appraises it, and every view is a function of those two.

mod appraisal;
mod board_focus;
mod canvas;
mod field;
mod fields;
mod files;
mod keys;
mod layout;
mod levels;
mod naming;
mod orders;
mod paging;
mod panel;
mod pen;
mod picker;
mod readout;
mod refusal;
mod session;
mod suggestions;
mod tool;
mod toolbar;
mod trial;

use bevy::prelude::*;

#[cfg(test)]
pub use session::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        appraisal::plugin,
        canvas::plugin,
        fields::plugin,
        files::plugin,
    ))
    .add_plugins((keys::plugin, levels::plugin, orders::plugin, panel::plugin))
    .add_plugins((
        pen::plugin,
        picker::plugin,
        readout::plugin,
        suggestions::plugin,
    ))
    .add_plugins((board_focus::plugin, toolbar::plugin, trial::plugin));
}
