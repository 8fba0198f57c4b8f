//! Messages over any screen, one at a time. Only the question before quitting takes the input from what lies under it.

mod leaving;
mod queue;
mod remarks;
mod room;
mod toast;

use bevy::prelude::*;

#[cfg(test)]
pub use toast::Toast;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        leaving::plugin,
        queue::plugin,
        remarks::plugin,
        toast::plugin,
    ));
}
