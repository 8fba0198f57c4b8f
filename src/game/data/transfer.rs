//! Progress on its way between a browser and a desktop, as the desktop's own file.

use std::path::Path;

use bevy::prelude::*;

use super::saving::{Save, SavedProgress};
use crate::game::core::{Notify, Phrase};
use crate::game::platform::Page;
use crate::save::{Document, Progress, export};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(download);
}

#[derive(Event, Clone, Debug)]
pub struct ExportProgress;

fn download(_: On<ExportProgress>, progress: Res<SavedProgress>, page: Res<Page>) {
    match export(&progress) {
        Ok(text) => (page.download)(&format!("{}.ron", Progress::NAME), &text),
        Err(cause) => warn!("progress was not exported: {cause}"),
    }
}

/// Keeps the best of both, or says what is wrong with the file.
pub fn import_progress(file: &Path, found: Result<Progress, String>, world: &mut World) {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let said = |id| Phrase::new(id).with("file", name.clone().into_owned());
    match found {
        Ok(theirs) => {
            world.commands().save_progress(|ours| ours.take_in(theirs));
            world.tell(said("progress-imported"));
        }
        Err(cause) => world.warn(said("progress-not-imported").with("cause", cause)),
    }
    world.flush();
}
