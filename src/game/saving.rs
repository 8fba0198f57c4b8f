//! The player's progress and settings as resources. Every change is written at once.

use bevy::prelude::*;

use super::notices::Notices;
use super::progression::{Origin, Stage};
use super::words::Phrase;
use crate::save::{Home, Notice, Progress, Settings, Store};

pub(super) fn plugin(home: Home) -> impl Plugin {
    move |app: &mut App| {
        let (progress, about_progress) = Store::open(&home);
        let (settings, about_settings) = Store::open(&home);
        let mut notices = app.world_mut().resource_mut::<Notices>();
        for notice in about_progress.into_iter().chain(about_settings) {
            notices.warn(explain(notice));
        }
        app.insert_resource(SavedProgress(progress))
            .insert_resource(SavedSettings(settings))
            .insert_resource(PlayerHome(home.clone()));
    }
}

#[derive(Resource, Deref)]
pub struct PlayerHome(Home);

#[derive(Resource)]
pub struct SavedProgress(Store<Progress>);

#[derive(Resource)]
pub struct SavedSettings(Store<Settings>);

impl std::ops::Deref for SavedProgress {
    type Target = Progress;

    fn deref(&self) -> &Progress {
        self.0.get()
    }
}

impl std::ops::Deref for SavedSettings {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        self.0.get()
    }
}

/// Changes that are saved, with a notice in the window if that fails.
pub trait Save {
    fn save_progress(&mut self, change: impl Fn(&mut Progress) + Send + 'static);
    fn save_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static);
}

impl Save for Commands<'_, '_> {
    fn save_progress(&mut self, change: impl Fn(&mut Progress) + Send + 'static) {
        self.queue(move |world: &mut World| {
            let stage = world.get_resource::<Stage>();
            if stage.is_some_and(|stage| matches!(stage.origin, Origin::Editor)) {
                return;
            }
            let notice = world.resource_mut::<SavedProgress>().0.update(change);
            tell(notice, world);
        });
    }

    fn save_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.queue(move |world: &mut World| {
            let notice = world.resource_mut::<SavedSettings>().0.update(change);
            tell(notice, world);
        });
    }
}

fn tell(notice: Option<Notice>, world: &mut World) {
    if let Some(notice) = notice {
        world.resource_mut::<Notices>().warn(explain(notice));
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
        Notice::Newer { file } => ("save-newer", file, String::new()),
        Notice::Unreadable { file, cause } => ("save-unreadable", file, cause),
        Notice::NotSaved { file, cause } => ("save-failed", file, cause),
    };
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    Phrase::new(id)
        .with("file", name.into_owned())
        .with("cause", cause)
}
