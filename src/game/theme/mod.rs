//! How the game looks: colours, type, widgets, and the way a screen is put together from them.

mod button;
mod element;
mod focus;
mod grid;
mod motion;
mod palette;
mod type_face;
mod view;
mod viewport;
mod widgets;

use bevy::prelude::*;

pub use button::*;
pub use element::*;
pub use focus::{FirstFocus, Focusable, steer};
pub use grid::Grid;
pub use motion::{Motion, Tween};
pub use palette::*;
pub use type_face::*;
pub use view::{Layer, lasting_view, never, view};
pub use viewport::Viewport;
pub use widgets::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        button::plugin,
        focus::plugin,
        motion::plugin,
        type_face::plugin,
        viewport::plugin,
    ));
}
