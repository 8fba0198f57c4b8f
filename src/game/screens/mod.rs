//! Every screen and dialog outside a level, and what lies over them all.

mod back;
mod carry_on;
mod collection;
mod controls;
mod credits;
mod curtain;
mod daily;
mod endless;
pub mod keepsakes;
mod map;
mod notebook;
mod notices;
mod packless;
mod pause;
mod report;
mod scenes;
mod settings;
mod sharing;
mod title;

use bevy::prelude::*;

pub use carry_on::CarryOn;
#[cfg(test)]
pub use daily::{dated, result_to_share};
#[cfg(test)]
pub use notices::Toast;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        back::plugin,
        controls::plugin,
        credits::plugin,
        curtain::plugin,
    ))
    .add_plugins((endless::plugin, map::plugin, notices::plugin))
    .add_plugins((
        pause::plugin,
        settings::plugin,
        sharing::plugin,
        title::plugin,
    ))
    .add_plugins((carry_on::plugin, collection::plugin, report::plugin))
    .add_plugins((daily::plugin, notebook::plugin, scenes::plugin));
}
