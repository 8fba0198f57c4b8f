//! The railway puzzle on screen.

mod departures;
mod hint;
mod marks;
mod place;
mod rails;
mod reactions;
mod review;
mod rings;
mod route;
mod scene;
mod selection;
mod shown;
mod site;
mod spotlight;
mod sprites;
mod survey;
mod trains;

use bevy::prelude::*;

#[cfg(test)]
pub use hint::Hint;
pub use place::ground;
pub use review::cost_tag;
#[cfg(test)]
pub use scene::VehicleSprite;
#[cfg(test)]
pub use shown::Shown;
pub use sprites::{cell_at, footprint, strip, vehicle_picture, vehicle_sprite};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hint::plugin, marks::plugin, rails::plugin, review::plugin))
        .add_plugins((scene::plugin, selection::plugin, shown::plugin))
        .add_plugins((rings::plugin, spotlight::plugin, survey::plugin))
        .add_plugins((departures::plugin, reactions::plugin, trains::plugin));
}
