//! Every screen and dialog outside a level, and what lies over them all.

mod back;
mod controls;
mod credits;
mod curtain;
mod ending;
mod generated;
mod map;
mod notices;
mod pause;
mod settings;
mod sharing;
mod title;

use bevy::prelude::*;

#[cfg(test)]
pub use title::CarryOn;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        back::plugin,
        controls::plugin,
        credits::plugin,
        curtain::plugin,
    ))
    .add_plugins((
        ending::plugin,
        generated::plugin,
        map::plugin,
        notices::plugin,
    ))
    .add_plugins((
        pause::plugin,
        settings::plugin,
        sharing::plugin,
        title::plugin,
    ));
}
