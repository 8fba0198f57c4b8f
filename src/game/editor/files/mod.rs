//! Choosing, opening, saving and leaving a pack, in ways that lose no work.

mod dialog;
mod following;
mod leaving;
mod naming;
mod opening;
mod picker;
mod question;
mod recovery;
mod restoring;
mod saving;

use bevy::prelude::*;

pub use opening::{DiskTrouble, file_name};
pub use question::Leave;
pub use restoring::Reopen;
pub use saving::SaveChoice;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        dialog::plugin,
        following::plugin,
        leaving::plugin,
        opening::plugin,
    ))
    .add_plugins((
        picker::plugin,
        recovery::plugin,
        restoring::plugin,
        saving::plugin,
    ));
}
