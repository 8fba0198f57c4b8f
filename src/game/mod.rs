//! The game: the only code that names Bevy.

// A system's parameters are its dependencies, and its queries are types.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

mod art;
mod desktop;
mod editor;
mod input;
mod jobs;
mod loading;
mod notices;
mod packs;
mod play;
mod progression;
mod railway;
mod robot;
mod saving;
mod screens;
mod slide;
mod sound;
mod state;
#[cfg(test)]
mod tests;
mod theme;
mod wake;
mod words;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

pub use desktop::run;

use crate::opening::Opening;
use crate::save::Home;

/// What the player asked for on the command line.
#[derive(Resource, Deref)]
struct Asked(Opening);

/// The order of each frame's work, after input has been applied.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    React,
    Draw,
    Animate,
}

/// The whole game, less its window, renderer and speakers, so that tests can run it too.
fn plugin(home: Home, opening: Opening) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(Asked(opening.clone()))
            .configure_sets(Update, (Frame::React, Frame::Draw, Frame::Animate).chain())
            .add_plugins((state::plugin, wake::plugin, jobs::plugin, notices::plugin))
            .add_plugins((saving::plugin(home.clone()), words::plugin, loading::plugin))
            .add_plugins((theme::plugin, input::plugin, sound::plugin, packs::plugin))
            .add_plugins((progression::plugin, screens::plugin, play::plugin))
            .add_plugins((railway::plugin, slide::plugin, robot::plugin))
            .add_plugins(editor::plugin);
        // A frame here is hundreds of tiny systems, which cost more to hand to threads than to run.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
