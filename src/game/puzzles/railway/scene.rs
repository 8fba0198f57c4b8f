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
    let starts = level.board().vehicles().map(|(_, start)| start);
    let mut pieces = Vec::from_iter(starts.zip(board.vehicles()));
    pieces.sort_by_cached_key(|(start, _)| vehicle_picture(start, stage.theme));
    group().children(pieces.into_iter().map(|(start, (id, now))| {
        vehicle_sprite(start, stage.theme)
            .at(footprint(now).center())
            .with(VehicleSprite(id))
    }))
}
