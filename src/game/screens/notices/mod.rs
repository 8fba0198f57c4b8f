//! Messages over any screen, one at a time. Only those about keeping progress take the input from what lies under them.

mod keeping;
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
        keeping::plugin,
        leaving::plugin,
        queue::plugin,
        remarks::plugin,
        toast::plugin,
    ));
}
