//! The interface: colours, type, widgets, and the way a screen is put together from them.

mod button;
mod code_spans;
mod dialogs;
mod element;
mod file_button;
mod fitting;
mod focus;
mod layer;
mod motion;
mod palette;
mod scrolling;
mod slider;
mod speech;
mod type_face;
mod view;
mod viewport;
mod widgets;

use bevy::prelude::*;

pub use button::*;
pub use code_spans::with_code;
pub use dialogs::*;
pub use element::*;
pub use file_button::file_button;
pub use fitting::*;
pub use focus::*;
pub use layer::*;
pub use motion::*;
pub use palette::*;
pub use scrolling::*;
pub use slider::*;
pub use type_face::*;
pub use view::*;
pub use viewport::*;
pub use widgets::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        button::plugin,
        file_button::plugin,
        fitting::plugin,
        focus::plugin,
        motion::plugin,
    ))
    .add_plugins((scrolling::plugin, slider::plugin, type_face::plugin))
    .add_plugins((code_spans::plugin, viewport::plugin, widgets::plugin));
}
