//! Errands run on Bevy's task pool, as other jobs do.

use bevy::prelude::*;

use crate::game::platform::errand::Errand;
use crate::game::platform::jobs::{Cancellation, start_task};
use crate::save::Home;
use crate::slide::Solver;

/// One for the whole game, so that its tables are read once.
#[derive(Resource)]
struct YardSolver(Solver);

pub fn install(app: &mut App, home: &Home) {
    app.insert_resource(YardSolver(Solver::new(Some(home.cache()))));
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
        let solver = &world.resource::<YardSolver>().0;
        let solver = solver.cancelled_when(move || job.is_cancelled());
        async move { errand.run(&solver) }
    };
    start_task(commands, begin, conclude)
}
