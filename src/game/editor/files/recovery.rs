//! A copy of unsaved work, which follows each change and outlasts a crash.

use std::io;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use crate::game::core::{Notify, Phrase};
use crate::game::editor::state::Session;
use crate::game::platform::StartJob;
use crate::pack::{Document, RecoveryCopy};

pub(super) fn plugin(app: &mut App) {
    let close = |world: &mut World| drop(world.remove_resource::<Recovery>());
    let keeping = (keep_up, close.run_if(on_message::<AppExit>));
    app.add_systems(
        Last,
        keeping
            .chain()
            .after(ExitSystems)
            .run_if(resource_exists::<Recovery>),
    );
}

/// This window's, until the pack is left.
#[derive(Resource)]
pub struct Recovery {
    copy: RecoveryCopy,
    latest: Option<Document>,
}

impl Recovery {
    pub fn new(copy: RecoveryCopy) -> Self {
        Self { copy, latest: None }
    }
}

/// A signal or Cmd+Q ends the game with no question asked, and no job would finish.
impl Drop for Recovery {
    fn drop(&mut self) {
        if let Some(Err(cause)) = self.latest.as_ref().map(|work| self.copy.update(work)) {
            warn!("unsaved work was not kept: {cause}");
        }
        self.copy.close();
    }
}

/// The work has been saved or given up.
pub fn drop_recovery_copy(world: &mut World) {
    if let Some(recovery) = world.remove_resource::<Recovery>() {
        throw_away(&recovery.copy);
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
    mut recovery: ResMut<Recovery>,
    running: Query<(), With<Copying>>,
    mut is_behind: Local<bool>,
) {
    if session.is_changed() {
        (recovery.latest, *is_behind) = (Some(session.document().clone()), true);
    }
    if running.is_empty() && std::mem::take(&mut *is_behind) {
        let (copy, document) = (recovery.copy.clone(), session.document().clone());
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
