//! What the solvers say of the pack. It is worked out in the background, and may be a stroke behind.

mod checks;
mod curve;
mod measures;

use bevy::prelude::*;

pub use checks::{Checks, LevelCheck};
pub use curve::{Curve, Ratings};
pub use measures::{Measures, Measuring, PointedReason};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((checks::plugin, curve::plugin, measures::plugin));
}
