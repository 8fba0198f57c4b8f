//! Messages over any screen, one at a time. They never take input from what lies under them.

mod queue;
mod room;
mod toast;

use bevy::prelude::*;

#[cfg(test)]
pub use toast::Toast;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((queue::plugin, toast::plugin));
}
