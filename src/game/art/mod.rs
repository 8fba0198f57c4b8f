//! Drawings on screen. Each is rasterised at the very size that it is shown, so it is always sharp.

mod cache;
mod picture;
mod raster;

use bevy::prelude::*;

#[cfg(test)]
pub use picture::Drawing;
pub use picture::{Fit, Picture, PixelSize, Rasterising};
pub use raster::rasterise;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(cache::plugin);
}
