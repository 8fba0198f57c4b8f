//! The world under the interface: sprites for the landscape and the board, and the camera that shows them.

mod camera;
mod depth;
mod figure;
mod grid;
mod particles;
mod placing;
mod scenic;
mod shapes;
mod zoom;

use bevy::prelude::*;

pub use depth::*;
pub use figure::*;
pub use grid::*;
pub use particles::*;
pub use scenic::*;
pub use shapes::*;
pub use zoom::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        particles::plugin,
        placing::plugin,
        zoom::plugin,
    ));
}
