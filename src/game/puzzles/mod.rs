//! The three puzzles on screen, which know nothing of each other.

mod clip;
mod railway;
mod robot;
mod slide;

use crate::game::platform::ErrandKind;
use bevy::prelude::*;

pub use clip::MakeClip;
#[cfg(test)]
pub use railway::{
    Actors, Hint, Pencil, Ring, Shown, ShownPlan, Spotlight, TrainOnTrack, VehicleSprite,
};
pub use railway::{Recipe, cost_tag, footprint, legend, strip};
pub use slide::{shuffle_button, shuffled_stage, yard_solver};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((clip::plugin, railway::plugin, robot::plugin, slide::plugin));
}

pub(super) fn errands() -> impl Iterator<Item = ErrandKind> {
    let own = railway::errands().into_iter().chain(slide::errands());
    own.chain([ErrandKind::of::<clip::Filming>()])
}
