//! The player's progress and settings as resources. Every change is written at once, off the frame's thread.

use std::ops::Deref;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use crate::game::core::{Notify, Outdated, Phrase};
use crate::game::platform::{Awaited, Deadline, StartJob, Waker};
use crate::report::{Journal, Played};
use crate::save::{Disk, Document, Home, Notice, Progress, Saver, Settings, Written};

pub(super) fn plugin(home: Home) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(PlayerHome(home.clone()))
            .init_resource::<ProgressFrozen>();
        keep::<Progress>(app, &home);
        keep::<Settings>(app, &home);
        keep::<Journal>(app, &home);
    }
}

/// Where writes start, in `Last`. What is changed before it is written even if the game is ending.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Writing;

fn keep<T: Document>(app: &mut App, home: &Home) {
    let (saver, trouble) = Saver::<T>::open(Disk::new(home));
    let warn = move |world: &mut World| report(trouble.clone(), world);
    let saved = Saved {
        saver,
        retry: None,
        complaints: Vec::new(),
        log: Vec::new(),
    };
    let writing = (flush::<T>.run_if(on_message::<AppExit>), write::<T>);
    app.insert_resource(saved)
        .add_systems(Startup, warn)
        .add_systems(Last, writing.chain().in_set(Writing).after(ExitSystems));
}

#[derive(Resource, Deref)]
pub struct PlayerHome(Home);

/// While a designer tries a level, nothing of it is saved.
#[derive(Resource, Default)]
pub struct ProgressFrozen(pub bool);

#[derive(Resource)]
pub struct Saved<T: Document> {
    saver: Saver<T>,
    /// When to try again, after the storage has refused.
    retry: Option<Deadline>,
    /// What the player has been told of those refusals.
    complaints: Vec<Phrase>,
    /// Lines for the log that wait until they would outlast a kill.
    log: Vec<String>,
}

pub type SavedProgress = Saved<Progress>;
pub type SavedSettings = Saved<Settings>;
pub type SavedJournal = Saved<Journal>;

impl SavedJournal {
    pub fn keep(&mut self, played: Played) {
        self.update(|journal| journal.keep(played));
    }
}

impl<T: Document> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.saver.get()
    }
}

const RETRY: Duration = Duration::from_secs(3);

/// Changes that are saved, with a notice in the window if that fails.
pub trait Save {
    fn save_progress(&mut self, change: impl FnOnce(&mut Progress) + Send + 'static);
    fn save_settings(&mut self, change: impl FnOnce(&mut Settings) + Send + 'static);
    /// Logs a line once the progress so far is on disk.
    fn log_once_saved(&mut self, line: String);
}

impl Save for Commands<'_, '_> {
    fn save_progress(&mut self, change: impl FnOnce(&mut Progress) + Send + 'static) {
        self.queue(move |world: &mut World| {
            if !world.resource::<ProgressFrozen>().0 {
                world.resource_mut::<SavedProgress>().update(change);
            }
        });
    }

    fn save_settings(&mut self, change: impl FnOnce(&mut Settings) + Send + 'static) {
        self.queue(move |world: &mut World| world.resource_mut::<SavedSettings>().update(change));
    }

    fn log_once_saved(&mut self, line: String) {
        self.queue(move |world: &mut World| world.resource_mut::<SavedProgress>().log.push(line));
    }
}

impl<T: Document> Saved<T> {
    pub(super) fn update(&mut self, change: impl FnOnce(&mut T)) {
        self.saver.update(change);
        self.retry = None;
    }

    /// Whether there are changes that the storage has refused.
    pub fn is_failing(&self) -> bool {
        self.saver.is_failing()
    }
}

/// Waits for a last try at writing the progress, and returns whether all of it is saved.
pub fn save_now(world: &mut World) -> bool {
    let saver = &mut world.resource_mut::<SavedProgress>().into_inner().saver;
    let (trouble, is_saved) = (saver.flush(), saver.is_saved());
    report(trouble, world);
    is_saved
}

fn write<T: Document>(mut commands: Commands, mut saved: ResMut<Saved<T>>) {
    let saved = saved.bypass_change_detection();
    if saved.saver.is_saved() || saved.retry.is_some() {
        saved.log.drain(..).for_each(|line| info!("{line}"));
    }
    if saved.retry.is_none_or(Deadline::has_passed)
        && let Some(write) = saved.saver.start_write()
    {
        // So that nothing later gets into the log first.
        let holds_input = !saved.log.is_empty();
        (commands.job(|| write.run(), finish::<T>)).insert_if(Awaited, || holds_input);
    }
}

fn finish<T: Document>(written: Written<T>, world: &mut World) {
    let waker = world.resource::<Waker>().clone();
    let mut saved = world.resource_mut::<Saved<T>>();
    let saved = saved.bypass_change_detection();
    let trouble = saved.saver.finish(written);
    saved.retry = saved.saver.is_failing().then(|| waker.wake_after(RETRY));
    if saved.saver.is_failing() {
        saved.complaints.extend(trouble.clone().map(explain));
    } else {
        for complaint in std::mem::take(&mut saved.complaints) {
            world.trigger(Outdated(complaint));
        }
    }
    report(trouble, world);
}

fn flush<T: Document>(mut saved: ResMut<Saved<T>>) {
    if let Some(trouble) = saved.saver.flush() {
        warn!("not saved: {trouble:?}");
    }
}

fn report(trouble: Option<Notice>, world: &mut World) {
    if let Some(trouble) = trouble {
        world.warn(explain(trouble));
    }
}

fn explain(notice: Notice) -> Phrase {
    let (id, file, cause) = match notice {
        Notice::Damaged {
            set_aside,
            restored: true,
            cause,
        } => ("save-restored", set_aside, cause),
        Notice::Damaged {
            set_aside, cause, ..
        } => ("save-damaged", set_aside, cause),
        Notice::Ignored { file, cause } => ("save-ignored", file, cause),
        Notice::Newer { file } => ("save-newer", file, String::new()),
        Notice::Unreadable { file, cause } => ("save-unreadable", file, cause),
        Notice::NotSaved { file, cause } => ("save-failed", file, cause),
    };
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    Phrase::new(id)
        .with("file", name.into_owned())
        .with("cause", cause)
}
