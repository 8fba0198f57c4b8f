//! What buttons, keys and fields do.

mod clipboard;
mod generator;
mod messages;
mod requests;
mod sharing;
mod text_fields;
mod trial;

use bevy::prelude::*;

pub use clipboard::HandOn;
#[cfg(test)]
pub use clipboard::Pasted;
pub use generator::{ChooseForGenerator, Filling, Make};
pub use messages::refusal;
pub use requests::{PackEdit, Request};
pub use sharing::SharePack;
pub use text_fields::language_name;
pub use trial::{Try, trial_stage};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((clipboard::plugin, generator::plugin, requests::plugin))
        .add_plugins((sharing::plugin, text_fields::plugin, trial::plugin));
}
