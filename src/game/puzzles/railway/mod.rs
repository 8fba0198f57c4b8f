//! The railway puzzle on screen.

mod arrows;
mod controls;
mod departures;
mod discovery;
mod hints;
mod legend;
mod opening;
mod pencil;
mod rails;
mod reactions;
mod recipe;
mod review;
mod scene;
mod shown;
mod speech;
mod sprites;
mod trains;

use bevy::prelude::*;

use crate::game::platform::ErrandKind;
#[cfg(test)]
pub use hints::{Hint, Spotlight};
pub use legend::legend;
#[cfg(test)]
pub use pencil::Pencil;
pub use recipe::Recipe;
pub use review::cost_tag;
#[cfg(test)]
pub use scene::VehicleSprite;
#[cfg(test)]
pub use shown::{Shown, ShownPlan};
pub use sprites::{footprint, strip};
#[cfg(test)]
pub use trains::TrainOnTrack;
#[cfg(test)]
pub use {controls::Ring, discovery::Actors};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        controls::plugin,
        hints::plugin,
        opening::plugin,
        pencil::plugin,
    ))
    .add_plugins((
        discovery::plugin,
        review::plugin,
        shown::plugin,
        speech::plugin,
    ))
    .add_plugins((departures::plugin, rails::plugin, reactions::plugin))
    .add_plugins((scene::plugin, trains::plugin));
}

pub(super) fn errands() -> Vec<ErrandKind> {
    vec![
        ErrandKind::of::<Recipe>(),
        ErrandKind::of::<discovery::Naming>(),
        ErrandKind::of::<hints::Advising>(),
        ErrandKind::of::<opening::Minimum>(),
        ErrandKind::of::<review::Reviewing>(),
    ]
}
