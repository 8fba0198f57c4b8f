//! Levels that take time to make, such as generated ones.

use bevy::prelude::*;

use super::progression::Start;
use super::stage::Stage;
use crate::game::core::{Dialog, Frame, Notify, Phase, Phrase, Screen};
use crate::game::platform::{Announced, Awaited, StartJob};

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

/// Plays a level that takes time to make, unless the player has moved on by then.
pub fn start_when_made(
    commands: &mut Commands,
    make: impl FnOnce() -> Option<Stage> + Send + 'static,
) {
    let start = |stage: Option<Stage>, world: &mut World| match stage {
        Some(stage) => world.trigger(Start(stage)),
        None => world.warn(Phrase::new("no-board")),
    };
    commands.run_system_cached(stop_making);
    let announced = Announced(Phrase::new("making-board"));
    commands
        .job(make, start)
        .insert((Making, Awaited, announced));
}

fn stop_making(mut commands: Commands, jobs: Query<Entity, With<Making>>) {
    for job in &jobs {
        commands.entity(job).despawn();
    }
}
