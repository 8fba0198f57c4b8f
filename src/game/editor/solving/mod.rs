//! What the solvers say of the pack. It is worked out in the background, and may be a stroke behind.

mod checks;
mod measures;
mod solutions;

use bevy::prelude::*;

pub use checks::{Checks, LevelCheck};
pub use measures::{Measures, Measuring, PointedReason};
pub use solutions::{InSight, IsSlow, Solving, charted};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((checks::plugin, measures::plugin, solutions::plugin));
}
