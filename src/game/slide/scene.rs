//! The crates, which follow the position and never lead it.

use bevy::prelude::*;

use super::hand::Stuck;
use super::sprites::{crate_picture, crate_sprite, ground};
use super::{Bay, Stacked, Yard, crates};
use crate::game::Frame;
use crate::game::art::Picture;
use crate::game::play::Celebration;
use crate::game::sound::Effect;
use crate::game::state::{Phase, Screen};
use crate::game::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            view(Screen::Play, Layer::Ground, never, ground),
            view(Screen::Play, Layer::Pieces, never, stack),
            view(Phase::Celebrating, Layer::Marks, never, roll_call),
            follow.after(Frame::Draw).before(Frame::Animate),
        )
            .run_if(resource_exists::<Stacked>),
    )
    .add_systems(
        OnEnter(Phase::Celebrating),
        celebrate.run_if(resource_exists::<Stacked>),
    )
    .add_observer(shake);
}

#[derive(Component)]
struct Crate(u8);

fn is_home(yard: &Yard, number: u8, (row, column): Bay) -> bool {
    yard.puzzle.goal().tile(row, column) == number
}

fn stack(yard: Yard) -> Element {
    let sprites = crates(yard.puzzle.board()).map(|(number, bay)| {
        crate_sprite(number, yard.square(bay), is_home(&yard, number, bay)).with(Crate(number))
    });
    block().fill().children(sprites)
}

fn follow(
    mut commands: Commands,
    yard: Yard,
    mut sprites: Query<(Entity, &Crate, &mut Node, &mut Picture, &UiTransform)>,
) {
    for (entity, &Crate(wanted), mut node, mut picture, seen) in &mut sprites {
        for (number, bay) in crates(yard.puzzle.board()).filter(|&(number, _)| number == wanted) {
            picture.set_if_neq(crate_picture(is_home(&yard, number, bay)));
            if let Some(motion) = Motion::glide(&mut node, seen, yard.square(bay).min) {
                commands.entity(entity).insert(motion);
            }
        }
    }
}

fn shake(stuck: On<Stuck>, mut commands: Commands, yard: Yard, sprites: Query<(Entity, &Crate)>) {
    let nudge = Motion::new(Tween::Nudge(Vec2::X * yard.grid().cell * 0.08), 0.28);
    for (entity, _) in sprites.iter().filter(|(_, sprite)| sprite.0 == stuck.0) {
        commands.entity(entity).insert(nudge);
    }
}

/// How long it takes to count the crates off, in seconds.
const COUNTING: f32 = 0.7;

fn celebrate(mut commands: Commands) {
    let celebration = Celebration {
        seconds: COUNTING + 0.7,
        sounds: vec![(0.15, Effect::Rails), (COUNTING, Effect::Whistle)],
    };
    celebration.begin(&mut commands);
}

/// A star passes over the crates in the order of their numbers.
fn roll_call(yard: Yard) -> Element {
    let count = crates(yard.puzzle.goal()).count() as f32;
    let stars = crates(yard.puzzle.goal()).map(|(number, bay)| {
        let delay = 0.12 + COUNTING * f32::from(number) / count;
        picture("icons/star")
            .at(yard.square(bay).inflate(-yard.grid().cell * 0.14))
            .with(Motion::new(Tween::Puff, 0.5).after(delay))
    });
    block().fill().children(stars)
}
