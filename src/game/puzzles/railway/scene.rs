//! The board and its vehicles, which follow the position and never lead it.

use bevy::prelude::*;

use super::place::ground;
use super::shown::Shown;
use super::sprites::{footprint, vehicle_picture, vehicle_sprite};
use crate::game::core::Screen;
use crate::game::level::Stage;
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::Content;
use crate::railway::VehicleId;

pub(super) fn plugin(app: &mut App) {
    let has_moved_country = || when(|stage: &Stage| stage.theme);
    let place = |board: Res<Shown>, stage: Res<Stage>| ground(&board, stage.theme);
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
    // Neighbours with one picture are drawn in one go.
    let mut starts = Vec::from_iter(level.board().vehicles());
    starts.sort_by_cached_key(|(_, start)| vehicle_picture(start, stage.theme));
    group().children(starts.into_iter().map(|(id, start)| {
        vehicle_sprite(start, stage.theme)
            .at(footprint(board.vehicle(id)).center())
            .with(VehicleSprite(id))
    }))
}
