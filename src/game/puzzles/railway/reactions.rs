//! How vehicles answer: they ease to where the board has them, blink, raise dust, and protest at being pushed.

use bevy::prelude::*;

use super::scene::VehicleSprite;
use super::shown::Shown;
use super::sprites::footprint;
use crate::attempt::Refused;
use crate::game::core::{Frame, Sound};
use crate::game::level::MoveRefused;
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::{Board, Refusal, Vehicle};
use crate::scene::pace::DRIVING;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let follow = follow.run_if(resource_exists_and_changed::<Shown>);
    app.add_systems(Update, follow.in_set(Frame::Follow))
        .add_observer(protest);
}

const INDICATOR: Color = hex(0xffb340);
const HEADLAMP: Color = hex(0xfff6c8);
const DUST: Color = hex(0xe6dcc8);

fn follow(
    mut commands: Commands,
    board: Res<Shown>,
    mut sprites: Query<(Entity, &VehicleSprite, &mut Spot, &Pose, &ChildOf)>,
    mut scatter: Local<Scatter>,
) {
    for (entity, sprite, mut spot, pose, road) in &mut sprites {
        let vehicle = board.vehicle(sprite.0);
        let place = footprint(vehicle).center();
        let Some(old) = spot.replace_if_neq(Spot(place)) else {
            continue;
        };
        let way = (place - old.0).normalize();
        let drive = Tween::Drive(old.0 + pose.offset - place);
        commands.entity(entity).insert(Motion::new(drive, DRIVING));
        commands.queue(blink(vehicle, way, INDICATOR).add_to(entity));
        commands.queue(dust(vehicle, old.0, way, &mut scatter).add_to(road.parent()));
    }
}

/// From a vehicle's middle, the two corners of the end that points this way.
fn corners(vehicle: &Vehicle, end: Vec2) -> [Vec2; 2] {
    let half = footprint(vehicle).half_size();
    [-1.0, 1.0].map(|side| end * (half - 0.09) + end.perp() * side * (half - 0.33))
}

/// Two flashes of the lamps at one end.
fn blink(vehicle: &Vehicle, end: Vec2, colour: Color) -> Figure {
    let flash = Particle {
        flicker: Some((3.6, 0.0)),
        fades: [0.01, 0.1],
        ..Particle::lasting(0.45)
    };
    let lamp = |centre| {
        flash
            .drawn("marks/glow", centre, Vec2::splat(0.55))
            .tinted(colour)
    };
    burst(corners(vehicle, end).map(lamp)).lifted(3)
}

/// Left behind by a vehicle that has driven off from `centre`.
fn dust(vehicle: &Vehicle, centre: Vec2, way: Vec2, scatter: &mut Scatter) -> Figure {
    let wheels = corners(vehicle, -way).repeat(3).into_iter();
    let puffs = wheels.map(|wheel| {
        let puff = Particle {
            travel: -way * 0.2 + scatter.around(0.18),
            scale: [0.4, 1.0],
            opacity: 0.6,
            ..Particle::lasting(scatter.between(0.3, 0.55))
        };
        let from = centre + wheel + way * scatter.between(0.2, 0.8);
        puff.drawn("particles/dust", from, Vec2::splat(0.34))
            .tinted(DUST)
    });
    burst(puffs)
}

/// The vehicle strains, and whatever is in its way shakes and flashes.
fn protest(
    refusal: On<MoveRefused<Board>>,
    mut commands: Commands,
    board: Res<Shown>,
    sprites: Query<(Entity, &VehicleSprite)>,
) {
    let MoveRefused(step, why) = *refusal;
    let (rows, columns) = step.direction.delta();
    let way = Vec2::new(columns as f32, rows as f32);
    let nudge = |reach: f32| Motion::new(Tween::Nudge(way * reach), 0.28);
    let blocker = match why {
        Refused::Obstacle(Refusal::Blocked(other)) => Some(other),
        _ => None,
    };
    let has_horn = |id| !board.vehicle(id).is_fixed();
    let effect = if blocker.is_some_and(has_horn) {
        Effect::Horn
    } else if matches!(why, Refused::Obstacle(Refusal::Train(_))) {
        Effect::Whistle
    } else {
        Effect::Refusal
    };
    commands.write_message(Sound(effect));
    for (entity, &VehicleSprite(id)) in &sprites {
        if id == step.vehicle {
            commands.entity(entity).insert(nudge(0.12));
        } else if Some(id) == blocker && has_horn(id) {
            commands.entity(entity).insert(nudge(0.05).after(0.03));
            for end in [-way, way] {
                commands.queue(blink(board.vehicle(id), end, HEADLAMP).add_to(entity));
            }
        }
    }
}
