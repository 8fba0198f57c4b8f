//! The board and its vehicles, which follow the position and never lead it.

use bevy::prelude::*;

use super::place::ground;
use super::shown::Shown;
use super::sprites::{footprint, vehicle_picture, vehicle_sprite};
use crate::game::core::{Frame, Screen};
use crate::game::level::{MoveRefused, Stage};
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::Content;
use crate::railway::{Board, VehicleId};

pub(super) fn plugin(app: &mut App) {
    let has_moved_country = || when(|stage: &Stage| stage.theme);
    let place = |board: Res<Shown>, stage: Res<Stage>| ground(&board, stage.theme);
    let follow = follow.run_if(resource_exists_and_changed::<Shown>);
    app.add_systems(
        Update,
        (
            view(Screen::Play, Depth::Ground, has_moved_country(), place),
            view(Screen::Play, Depth::Pieces, has_moved_country(), vehicles),
            follow.in_set(Frame::Follow),
        )
            .run_if(resource_exists::<Shown>),
    )
    .add_observer(show_refusal);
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

fn follow(
    mut commands: Commands,
    board: Res<Shown>,
    mut sprites: Query<(Entity, &VehicleSprite, &mut Spot, &Pose)>,
) {
    for (entity, sprite, mut spot, pose) in &mut sprites {
        let place = footprint(board.vehicle(sprite.0)).center();
        if let Some(motion) = Spot::glide(&mut spot, pose, place) {
            commands.entity(entity).insert(motion);
        }
    }
}

fn show_refusal(
    refusal: On<MoveRefused<Board>>,
    mut commands: Commands,
    sprites: Query<(Entity, &VehicleSprite)>,
) {
    let step = refusal.0;
    let nudge = Tween::Nudge(Vec2::X * step.direction.offset() as f32 * 0.12);
    for (entity, _) in sprites
        .iter()
        .filter(|(_, sprite)| sprite.0 == step.vehicle)
    {
        commands.entity(entity).insert(Motion::new(nudge, 0.28));
    }
}
