//! The board and its vehicles, which follow the position and never lead it.

use bevy::prelude::*;

use super::hint::Hint;
use super::selection::Selection;
use super::shown::Shown;
use super::sprites::{cell_at, footprint, ground, vehicle_sprite};
use crate::game::core::{Frame, Phase, Screen};
use crate::game::input::Pointing;
use crate::game::level::MoveRefused;
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::{Board, Kind, VehicleId};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            view(Screen::Play, Depth::Ground, never, |board: Res<Shown>| {
                ground(&board)
            }),
            view(Screen::Play, Depth::Pieces, never, vehicles),
            (
                follow.run_if(resource_exists_and_changed::<Shown>),
                light_rings,
            )
                .in_set(Frame::Follow),
        )
            .run_if(resource_exists::<Shown>),
    )
    .add_observer(show_refusal);
}

#[derive(Component)]
pub struct VehicleSprite(pub VehicleId);

#[derive(Component)]
struct Ring(VehicleId);

fn vehicles(board: Res<Shown>) -> Figure {
    group().children(board.vehicles().map(|(id, vehicle)| {
        let around = Rect::from_center_size(Vec2::ZERO, footprint(vehicle).size());
        let ring = ring(Color::WHITE, around).with((Ring(id), Visibility::Hidden));
        vehicle_sprite(vehicle, id.index())
            .with(VehicleSprite(id))
            .child(ring.lifted(4))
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

fn light_rings(
    board: Res<Shown>,
    grid: Res<Grid>,
    selection: Res<Selection>,
    hint: Res<Hint>,
    pointing: Res<Pointing>,
    phase: Res<State<Phase>>,
    mut rings: Query<(&Ring, &mut Sprite, &mut Visibility)>,
) {
    let hovered = pointing.at.and_then(|at| board.at(cell_at(&grid, at)?));
    let hovered = hovered.filter(|&id| board.vehicle(id).kind != Kind::Rock);
    for (&Ring(id), mut sprite, mut visibility) in &mut rings {
        let colour = match Some(id) {
            _ if *phase != Phase::Playing => None,
            id if id == hint.step().map(|step| step.vehicle) => Some(YELLOW),
            id if id == selection.selected() => Some(Color::WHITE),
            id if id == hovered => Some(Color::WHITE.with_alpha(0.25)),
            _ => None,
        };
        visibility.set_if_neq(colour.map_or(Visibility::Hidden, |_| Visibility::Inherited));
        if let Some(colour) = colour {
            sprite.color = colour;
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
