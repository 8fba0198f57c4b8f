//! Files that are dropped on the window, and progress on its way to another machine.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::packs::{Receive, Shelf};
use super::saving::{PlayerHome, SavedProgress};
use crate::game::core::{Dropped, Frame, Notify, Phrase};
use crate::game::platform::{Page, StartJob, copy_text};
use crate::save::{Document, Progress, export, progress_in, write_export};

pub(super) fn plugin(app: &mut App) {
    let folders = app.world().resource::<PlayerHome>().export_folders();
    app.insert_resource(ExportFolders(folders))
        .init_resource::<Exported>()
        .add_systems(Update, accept_drops.in_set(Frame::React))
        .add_observer(|_: On<ExportProgress>, mut commands: Commands| {
            commands.queue(export_progress);
        });
}

#[derive(Event, Clone, Debug)]
pub struct ExportProgress;

#[derive(Resource)]
pub struct ExportFolders(pub Vec<PathBuf>);

/// What came of the last export.
#[derive(Resource, Default)]
pub struct Exported(pub Option<Phrase>);

fn export_progress(world: &mut World) {
    let note = |outcome, world: &mut World| world.insert_resource(Exported(Some(outcome)));
    let Ok(text) = export(world.resource::<SavedProgress>()) else {
        return note(Phrase::new("progress-not-exported"), world);
    };
    let exported = |file: String| Phrase::new("progress-exported").with("file", file);
    if let Some(page) = world.get_resource::<Page>() {
        let name = format!("{}.ron", Progress::NAME);
        (page.download)(&name, text.as_bytes());
        return note(exported(name), world);
    }
    match write_export(&text, &world.resource::<ExportFolders>().0) {
        Some(file) => note(exported(file.display().to_string()), world),
        None => copy_text(text, world, move |is_copied, world| match is_copied {
            true => note(Phrase::new("progress-copied"), world),
            false => note(Phrase::new("progress-not-exported"), world),
        }),
    }
}

fn accept_drops(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let (file, path) = (path_buf.clone(), path_buf.clone());
            let open = move |progress, world: &mut World| match progress {
                Some(found) => import(&file, found, world),
                None => open_pack(file, world),
            };
            commands.job(move || progress_in(&path), open);
        }
    }
}

fn open_pack(file: PathBuf, world: &mut World) {
    let is_taken = false;
    let mut dropped = Dropped { file, is_taken };
    world.trigger_ref(&mut dropped);
    if !dropped.is_taken {
        world.trigger(Receive(dropped.file));
    }
}

/// Keeps the best of both, even during a designer's trial, or says what is wrong with the file.
fn import(file: &Path, found: Result<Progress, String>, world: &mut World) {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let said = |id| Phrase::new(id).with("file", name.clone().into_owned());
    match found {
        Ok(theirs) => {
            (world.resource_mut::<SavedProgress>()).update(|ours| ours.take_in(theirs));
            // The packs claim what is theirs in it, and the screens that list them are drawn again.
            world.resource_mut::<Shelf>().set_changed();
            world.tell(said("progress-imported"));
        }
        Err(cause) => world.warn(said("progress-not-imported").with("cause", cause)),
    }
}
