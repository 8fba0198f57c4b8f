//! The player's own marks on the lines.

mod slips;
mod writing;

use bevy::prelude::*;

#[cfg(test)]
pub use writing::Pencil;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((slips::plugin, writing::plugin));
}
