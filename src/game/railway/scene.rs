//! The board and its vehicles, which follow the position and never lead it.

use bevy::prelude::*;

use super::hand::Hand;
use super::hint::Hint;
use super::sprites::{ground, ring, vehicle_sprite};
use super::{Lot, Shown, footprint};
use crate::game::Frame;
use crate::game::input::Pointing;
use crate::game::play::Refusal;
use crate::game::state::{Phase, Screen};
use crate::game::theme::*;
use crate::railway::{Board, Kind, VehicleId};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            view(Screen::Play, Layer::Ground, never, |lot: Lot| {
                ground(&lot.grid())
            }),
            view(Screen::Play, Layer::Pieces, never, vehicles),
            (follow, light_rings)
                .after(Frame::Draw)
                .before(Frame::Animate),
        )
            .run_if(resource_exists::<Shown>),
    )
    .add_observer(show_refusal);
}

#[derive(Component)]
struct VehicleSprite(VehicleId);

#[derive(Component)]
struct Ring(VehicleId);

fn vehicles(lot: Lot) -> Element {
    let grid = lot.grid();
    block()
        .fill()
        .children(lot.board.vehicles().map(|(id, vehicle)| {
            vehicle_sprite(&grid, vehicle, id.index())
                .with(VehicleSprite(id))
                .child(
                    ring(&grid, Color::NONE)
                        .fill()
                        .with((Ring(id), Outline::new(px(2), px(0), Color::NONE))),
                )
        }))
}

fn follow(
    mut commands: Commands,
    lot: Lot,
    mut sprites: Query<(Entity, &VehicleSprite, &mut Node, &UiTransform)>,
) {
    let grid = lot.grid();
    for (entity, sprite, mut node, seen) in &mut sprites {
        let place = footprint(&grid, lot.board.vehicle(sprite.0)).min;
        if let Some(motion) = Motion::glide(&mut node, seen, place) {
            commands.entity(entity).insert(motion);
        }
    }
}

fn light_rings(
    lot: Lot,
    hand: Res<Hand>,
    hint: Res<Hint>,
    pointing: Res<Pointing>,
    phase: Res<State<Phase>>,
    mut rings: Query<(&Ring, &mut BorderColor, &mut Outline)>,
) {
    let hovered = pointing.at.and_then(|at| lot.board.at(lot.cell_at(at)?));
    let hovered = hovered.filter(|&id| lot.board.vehicle(id).kind != Kind::Rock);
    for (&Ring(id), mut border, mut outline) in &mut rings {
        let colour = match Some(id) {
            _ if *phase != Phase::Playing => Color::NONE,
            id if id == hint.step().map(|step| step.vehicle) => YELLOW,
            id if id == hand.selected() => Color::WHITE,
            id if id == hovered => Color::WHITE.with_alpha(0.25),
            _ => Color::NONE,
        };
        border.set_if_neq(BorderColor::all(colour));
        // A dark edge keeps the ring apart from a surveyed line under it.
        let edge = if colour.is_fully_opaque() {
            INK
        } else {
            Color::NONE
        };
        if outline.color != edge {
            outline.color = edge;
        }
    }
}

fn show_refusal(
    refusal: On<Refusal<Board>>,
    mut commands: Commands,
    lot: Lot,
    sprites: Query<(Entity, &VehicleSprite)>,
) {
    let step = refusal.0;
    let towards = Vec2::X * step.direction.offset() as f32 * lot.grid().cell * 0.12;
    for (entity, _) in sprites
        .iter()
        .filter(|(_, sprite)| sprite.0 == step.vehicle)
    {
        commands
            .entity(entity)
            .insert(Motion::new(Tween::Nudge(towards), 0.28));
    }
}
