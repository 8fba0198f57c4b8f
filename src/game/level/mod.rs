//! What all three puzzles share: which level is in play, the attempt, the header, the energy and the award.

mod attempts;
mod award;
mod banner;
mod celebration;
mod codes;
mod header;
mod layout;
mod lesson;
mod loss;
mod making;
mod manner;
mod meter;
mod progression;
mod recording;
mod scenery;
mod stage;
mod watching;
mod zoom_buttons;

use bevy::prelude::*;

pub use attempts::{
    AttemptBegan, Current, GoBack, MoveRefused, Play, PositionChanged, attempt_plugin, begin,
    note_hint,
};
pub use award::retry;
pub use banner::{Banner, Offer};
pub use celebration::Celebration;
pub use codes::{link_to, share};
pub use layout::{BoardRoom, board_area, main_tool, scoreboard, small_tool, tool, toolbar};
pub use making::start_when_made;
pub use manner::Manner;
pub use meter::Energy;
pub use progression::{Award, Conclude, Enter, Finish, FinishedLine, Start};
pub use recording::Recording;
pub use scenery::*;
pub use stage::{Origin, Stage};
pub use watching::{Showing, WatchMoves};
pub use zoom_buttons::zoom_buttons;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        award::plugin,
        banner::plugin,
        header::plugin,
        loss::plugin,
        scenery::plugin,
        making::plugin,
    ))
    .add_plugins((meter::plugin, progression::plugin, zoom_buttons::plugin))
    .add_plugins((celebration::plugin, lesson::plugin))
    .add_plugins((recording::plugin, watching::plugin))
    .init_resource::<Manner>();
}
