//! Errands run on Bevy's task pool, as other jobs do.

use bevy::prelude::*;

use crate::game::platform::errand::{Errand, Errands, Workshop};
use crate::game::platform::jobs::{Cancellation, start_task};
use crate::save::Home;

pub fn install(app: &mut App, home: &Home) {
    app.world_mut().get_resource_or_init::<Workshop>().cache = Some(home.cache());
}

/// Bevy gives a small machine one thread for background work, where a hint or a save would wait behind a long search.
pub fn task_pools() -> TaskPoolPlugin {
    let mut pools = TaskPoolPlugin::default();
    let options = &mut pools.task_pool_options;
    (
        options.async_compute.min_threads,
        options.compute.min_threads,
    ) = (4, 2);
    pools
}

/// The errand runs as a `Job`.
pub fn start_errand<'a, E: Errand>(
    commands: &'a mut Commands,
    errand: E,
    conclude: impl FnOnce(E::Answer, &mut World) + Send + 'static,
) -> EntityCommands<'a> {
    let begin = |world: &World, job: Cancellation| {
        world.resource::<Errands>().place_of::<E>();
        let mut workshop = world.resource::<Workshop>().clone();
        workshop.cancellation = job;
        async move { errand.run(&workshop) }
    };
    start_task(commands, begin, conclude)
}
