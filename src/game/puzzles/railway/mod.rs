//! The railway puzzle on screen.

mod hint;
mod marks;
mod place;
mod rails;
mod review;
mod rings;
mod scene;
mod selection;
mod shown;
mod spotlight;
mod sprites;
mod survey;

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
        .add_plugins((rings::plugin, spotlight::plugin, survey::plugin));
}
