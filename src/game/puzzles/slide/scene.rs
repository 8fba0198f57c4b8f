//! The crates, which follow the position and never lead it.

use bevy::prelude::*;

use super::controls::Stuck;
use super::yard::{ShownCrates, crates, place_of};
use crate::game::art::Picture;
use crate::game::core::{Frame, Phase, Screen};
use crate::game::level::{Celebration, Stage};
use crate::game::ui::*;
use crate::game::world::*;
use crate::scene::{Shape, grounds, yard};
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            view(
                Screen::Play,
                Depth::Ground,
                when(|stage: &Stage| stage.country.clone()),
                ground,
            ),
            view(Screen::Play, Depth::Pieces, never, stack),
            view(Phase::Celebrating, Depth::Marks, never, roll_call),
            follow.in_set(Frame::Follow),
        )
            .run_if(resource_exists::<ShownCrates>),
    )
    .add_systems(
        OnEnter(Phase::Celebrating),
        celebrate.run_if(resource_exists::<ShownCrates>),
    )
    .add_observer(shake);
}

#[derive(Component)]
struct Crate(u8);

fn ground(puzzle: Res<ShownCrates>, stage: Res<Stage>) -> Figure {
    let board = puzzle.board();
    figures(grounds(&stage.country, board.height(), board.width()))
}

fn stack(puzzle: Res<ShownCrates>) -> Figure {
    let stack = yard::crates(puzzle.board(), puzzle.goal());
    group().children(stack.map(|(number, placed)| figure(placed).with(Crate(number))))
}

fn follow(
    mut commands: Commands,
    puzzle: Res<ShownCrates>,
    mut sprites: Query<(Entity, &Crate, &mut Spot, &mut Picture, &Pose)>,
) {
    for (number, placed) in yard::crates(puzzle.board(), puzzle.goal()) {
        if let Some((entity, _, mut spot, mut picture, pose)) =
            sprites.iter_mut().find(|sprite| sprite.1.0 == number)
            && let Shape::Art(art) = placed.shape
        {
            picture.set_if_neq(art.into());
            if let Some(motion) = Spot::glide(&mut spot, pose, placed.bounds.centre) {
                commands.entity(entity).insert(motion);
            }
        }
    }
}

fn shake(stuck: On<Stuck>, mut commands: Commands, sprites: Query<(Entity, &Crate)>) {
    let nudge = Motion::new(Tween::Nudge(Vec2::X * 0.08), 0.28);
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
fn roll_call(puzzle: Res<ShownCrates>) -> Figure {
    let count = crates(puzzle.goal()).count() as f32;
    let stars = crates(puzzle.goal()).map(|(number, bay)| {
        let delay = 0.12 + COUNTING * f32::from(number) / count;
        sprite("icons/star", place_of(bay).inflate(-0.14))
            .with(Motion::new(Tween::Puff, 0.5).after(delay))
    });
    group().children(stars)
}
