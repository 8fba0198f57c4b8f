//! What all three puzzles share: which level is in play, the attempt, the header, the energy and the award.

mod attempts;
mod award;
mod banner;
mod blueprint;
mod celebration;
mod climate;
mod codes;
mod header;
mod landscape;
mod layout;
mod lesson;
mod life;
mod loss;
mod making;
mod manner;
mod meter;
mod own_landscape;
mod progression;
mod stage;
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
#[cfg(test)]
pub use landscape::OwnLandscape;
pub use landscape::{Clearings, Scenery, landscape, own_picture};
pub use layout::{BoardRoom, board_area, main_tool, scoreboard, small_tool, tool, toolbar};
pub use life::Life;
pub use making::start_when_made;
pub use manner::Manner;
pub use meter::Energy;
pub use own_landscape::landscape_errand;
pub use progression::{Award, Conclude, Enter, Finish, FinishedLine, Start};
pub use stage::{Origin, Stage};
pub use zoom_buttons::zoom_buttons;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        award::plugin,
        banner::plugin,
        header::plugin,
        loss::plugin,
        landscape::plugin,
        life::plugin,
        making::plugin,
    ))
    .add_plugins((meter::plugin, progression::plugin, zoom_buttons::plugin))
    .add_plugins((blueprint::plugin, celebration::plugin, lesson::plugin))
    .init_resource::<Manner>();
}
