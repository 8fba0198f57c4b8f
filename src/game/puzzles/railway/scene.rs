//! The board and its vehicles, which follow the position and never lead it.

use bevy::prelude::*;

use super::shown::Shown;
use crate::game::core::Screen;
use crate::game::level::Stage;
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::Content;
use crate::railway::VehicleId;
use crate::scene::{self, railway_ground};

pub(super) fn plugin(app: &mut App) {
    let has_moved_country = || when(|stage: &Stage| stage.country.clone());
    let place =
        |board: Res<Shown>, stage: Res<Stage>| figures(railway_ground(&board, &stage.country));
    app.add_systems(
        Update,
        (
            view(Screen::Play, Depth::Ground, has_moved_country(), place),
            view(Screen::Play, Depth::Pieces, has_moved_country(), vehicles),
        )
            .run_if(resource_exists::<Shown>),
    );
}

#[derive(Component)]
pub struct VehicleSprite(pub VehicleId);

fn vehicles(board: Res<Shown>, stage: Res<Stage>) -> Figure {
    let Content::Railway(level) = &stage.level.content else {
        return group();
    };
    let pieces = scene::vehicles(level.board(), &board, &stage.country).into_iter();
    group().children(pieces.map(|(id, piece)| figure(piece).with(VehicleSprite(id))))
}
