//! A copy of unsaved work, which follows each change and outlasts a crash.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use bevy::window::ExitSystems;

use crate::game::core::{Notify, Phrase};
use crate::game::editor::state::Session;
use crate::game::platform::{StartJob, delete_file, write_text};
use crate::pack::Document;

pub(super) fn plugin(app: &mut App) {
    let keeping = (keep_up, keep_at_once.run_if(on_message::<AppExit>));
    app.add_systems(
        Last,
        keeping
            .chain()
            .after(ExitSystems)
            .run_if(resource_exists::<RecoveryCopy>),
    );
}

/// Its file, until the pack is left. A write holds the lock, so that none lands after that.
#[derive(Resource, Clone)]
pub struct RecoveryCopy(Arc<Mutex<Option<PathBuf>>>);

impl RecoveryCopy {
    pub fn at(file: PathBuf) -> Self {
        Self(Arc::new(Mutex::new(Some(file))))
    }

    fn file(&self) -> MutexGuard<'_, Option<PathBuf>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn update(&self, document: &Document) -> io::Result<()> {
        match &*self.file() {
            Some(file) if document.is_dirty() => write_text(file, &document.recovery_copy()),
            Some(file) => delete_file(file),
            None => Ok(()),
        }
    }
}

/// The work has been saved or given up.
pub fn drop_recovery_copy(world: &mut World) {
    let file = world
        .remove_resource::<RecoveryCopy>()
        .and_then(|copy| copy.file().take());
    if let Some(file) = file {
        throw_away(&file);
    }
}

pub fn throw_away(copy: &Path) {
    if let Err(cause) = delete_file(copy) {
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
    copy: Res<RecoveryCopy>,
    running: Query<(), With<Copying>>,
    mut is_behind: Local<bool>,
) {
    *is_behind |= session.is_changed();
    if running.is_empty() && std::mem::take(&mut *is_behind) {
        let (copy, document) = (copy.clone(), session.document().clone());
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
fn keep_at_once(session: Res<Session>, copy: Res<RecoveryCopy>) {
    if let Err(cause) = copy.update(session.document()) {
        warn!("unsaved work was not kept: {cause}");
    }
    copy.file().take();
}
