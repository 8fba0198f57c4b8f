//! Moving vehicles by keys, clicks and drags, and the marks that go with that.

mod dragging;
mod marks;
mod rings;
mod selection;

use bevy::prelude::*;

#[cfg(test)]
pub use rings::Ring;
pub use selection::Selection;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        dragging::plugin,
        marks::plugin,
        rings::plugin,
        selection::plugin,
    ));
}
