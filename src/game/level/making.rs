//! Levels that take time to make, such as generated ones.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::progression::Start;
use super::stage::Stage;
use crate::game::core::{Dialog, Frame, Notify, Phase, Phrase, Screen};
use crate::game::platform::{Announced, Awaited, Errand, start_errand};
use crate::pack::{Content, RailwayLevel};
use crate::railway::{Day, daily_board, daily_junction, fresh_board, fresh_junction};
use crate::slide::{self, Solver};

pub(super) fn plugin(app: &mut App) {
    let has_moved_on = state_changed::<Screen>
        .or_eager(state_changed::<Phase>)
        .or_eager(state_changed::<Dialog>);
    app.add_systems(
        Update,
        stop_making.run_if(has_moved_on).in_set(Frame::React),
    );
}

/// The job that is making a level.
#[derive(Component)]
struct Making;

#[derive(Serialize, Deserialize)]
pub enum Recipe {
    Daily(Day),
    DailyJunction(Day),
    Line {
        seed: u64,
        difficulty: u8,
    },
    Junction {
        seed: u64,
        difficulty: u8,
    },
    Yard {
        goal: slide::Board,
        depth: usize,
        seed: u64,
    },
}

impl Errand for Recipe {
    type Answer = Option<Content>;

    fn run(self, _: &Solver) -> Self::Answer {
        let board = match self {
            Self::Daily(day) => daily_board(day),
            Self::DailyJunction(day) => daily_junction(day),
            Self::Line { seed, difficulty } => fresh_board(seed, difficulty),
            Self::Junction { seed, difficulty } => fresh_junction(seed, difficulty),
            Self::Yard { goal, depth, seed } => {
                return Some(Content::Slide(slide::shuffle(goal, depth, seed)));
            }
        };
        Some(Content::Railway(RailwayLevel::new(board.ok()?)))
    }
}

/// Plays a level that takes time to make, unless the player has moved on by then.
pub fn start_when_made(
    commands: &mut Commands,
    recipe: impl Errand<Answer = Option<Content>>,
    stage: impl FnOnce(Content) -> Stage + Send + 'static,
) {
    let start = |made: Option<Content>, world: &mut World| match made.map(stage) {
        Some(stage) => world.trigger(Start(stage)),
        None => world.warn(Phrase::new("no-board")),
    };
    commands.run_system_cached(stop_making);
    let announced = Announced(Phrase::new("making-board"));
    start_errand(commands, recipe, start).insert((Making, Awaited, announced));
}

fn stop_making(mut commands: Commands, jobs: Query<Entity, With<Making>>) {
    for job in &jobs {
        commands.entity(job).despawn();
    }
}
