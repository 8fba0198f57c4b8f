//! The whole game, less its window, renderer and speakers, so that tests can run it too.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use super::core::Launch;
use super::{
    art, core, data, editor, errands, input, level, platform, puzzles, screens, ui, whereabouts,
    world,
};
use crate::opening::Opening;
use crate::save::Home;

pub fn plugin(home: Home, opening: Opening) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(Launch(opening.clone()))
            .insert_resource(errands::all())
            .add_plugins((
                core::plugin,
                platform::plugin(home.clone()),
                data::plugin(home.clone()),
                art::plugin,
            ))
            .add_plugins((input::plugin, ui::plugin, world::plugin, level::plugin))
            .add_plugins((puzzles::plugin, screens::plugin, editor::plugin))
            .add_plugins(whereabouts::plugin);
        // A frame here is hundreds of tiny systems, which cost more to hand to threads than to run.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
