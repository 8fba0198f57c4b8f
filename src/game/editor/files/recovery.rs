//! A copy of unsaved work, which follows each change and outlasts a crash.

use std::io;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use crate::game::core::{Notify, Phrase};
use crate::game::editor::state::Session;
use crate::game::platform::StartJob;
use crate::pack::RecoveryCopy;

pub(super) fn plugin(app: &mut App) {
    let keeping = (keep_up, keep_at_once.run_if(on_message::<AppExit>));
    app.add_systems(
        Last,
        keeping
            .chain()
            .after(ExitSystems)
            .run_if(resource_exists::<Recovery>),
    );
}

/// This window's, until the pack is left.
#[derive(Resource, Deref)]
pub struct Recovery(pub RecoveryCopy);

/// The work has been saved or given up.
pub fn drop_recovery_copy(world: &mut World) {
    if let Some(copy) = world.remove_resource::<Recovery>() {
        throw_away(&copy);
    }
}

pub fn throw_away(copy: &RecoveryCopy) {
    if let Err(cause) = copy.discard() {
        warn!("a recovery copy was not deleted: {cause}");
    }
}

#[derive(Component)]
struct Copying;

#[derive(Resource)]
struct CopiesAreFailing;

/// One write at a time, so that a long stroke cannot pile them up.
fn keep_up(
    mut commands: Commands,
    session: Res<Session>,
    copy: Res<Recovery>,
    running: Query<(), With<Copying>>,
    mut is_behind: Local<bool>,
) {
    *is_behind |= session.is_changed();
    if running.is_empty() && std::mem::take(&mut *is_behind) {
        let (copy, document) = (copy.0.clone(), session.document().clone());
        commands
            .job(move || copy.update(&document), report)
            .insert(Copying);
    }
}

fn report(written: io::Result<()>, world: &mut World) {
    let has_been_said = world.remove_resource::<CopiesAreFailing>().is_some();
    if let Err(cause) = written {
        world.insert_resource(CopiesAreFailing);
        if !has_been_said {
            world.warn(Phrase::new("editor-no-recovery").with("cause", cause.to_string()));
        }
    }
}

/// A signal ends the game with no question asked, and no job would finish.
fn keep_at_once(session: Res<Session>, copy: Res<Recovery>) {
    if let Err(cause) = copy.update(session.document()) {
        warn!("unsaved work was not kept: {cause}");
    }
    copy.close();
}
