//! The railway puzzle on screen.

mod departures;
mod hint;
mod legend;
mod marks;
mod pencil;
mod pencilled;
mod price_list;
mod rails;
mod reactions;
mod recipe;
mod replay;
mod review;
mod review_bar;
mod rings;
mod scene;
mod selection;
mod shown;
mod speech;
mod spotlight;
mod sprites;
mod survey;
mod trains;

use crate::game::platform::ErrandKind;
use bevy::prelude::*;

#[cfg(test)]
pub use hint::Hint;
pub use legend::legend;
#[cfg(test)]
pub use pencil::Pencil;
pub use price_list::cost_tag;

pub use recipe::Recipe;
#[cfg(test)]
pub use rings::Ring;
#[cfg(test)]
pub use scene::VehicleSprite;
#[cfg(test)]
pub use shown::{Shown, ShownPlan};
#[cfg(test)]
pub use spotlight::Spotlight;
pub use sprites::{cell_at, footprint, strip};
#[cfg(test)]
pub use trains::TrainOnTrack;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hint::plugin, marks::plugin, rails::plugin, review::plugin))
        .add_plugins((
            pencil::plugin,
            pencilled::plugin,
            price_list::plugin,
            review_bar::plugin,
        ))
        .add_plugins((scene::plugin, selection::plugin, shown::plugin))
        .add_plugins((rings::plugin, spotlight::plugin, survey::plugin))
        .add_plugins((
            departures::plugin,
            reactions::plugin,
            trains::plugin,
            speech::plugin,
        ));
}

pub(super) fn errands() -> Vec<ErrandKind> {
    vec![ErrandKind::of::<Recipe>()]
}
