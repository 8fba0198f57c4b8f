//! Levels that take time to make, such as generated ones.

use bevy::prelude::*;

use super::progression::Start;
use super::stage::Stage;
use crate::game::core::{Dialog, Frame, Notify, Phase, Phrase, Screen};
use crate::game::platform::{Announced, Awaited, Errand, start_errand};
use crate::pack::Content;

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
