//! Drawings on screen. Each is rasterised at the very size that it is shown, so it is always sharp.

mod cache;
mod fetching;
mod first_landscape;
mod gallery;
mod picture;
mod raster;

use bevy::prelude::*;

pub use fetching::picture_errand;
pub use first_landscape::first_landscape_errand;
pub use gallery::Gallery;
#[cfg(test)]
pub use picture::Drawing;
pub use picture::{Fit, Picture, PixelSize, Rasterising};
pub use raster::rasterise;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fetching::plugin, gallery::plugin));
}

/// Only a window needs pixels.
pub(super) fn raster_plugin(app: &mut App) {
    app.add_plugins(cache::plugin);
}
