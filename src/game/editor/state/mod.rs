//! What the designer has made, and holds, so far.

mod board_focus;
mod field;

mod pen;
mod playback;
mod session;
mod stroke;
mod tab;

use bevy::prelude::*;

pub use board_focus::{Canvas, Submitted, focus_board};
pub use field::Field;
pub use pen::{Pen, point_at, when_either};
pub use playback::{Playback, Watch};
pub use session::{Gesture, Session, puzzle_changed};
pub use tab::{OpenTab, Tab};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        board_focus::plugin,
        pen::plugin,
        playback::plugin,
        tab::plugin,
    ));
}
