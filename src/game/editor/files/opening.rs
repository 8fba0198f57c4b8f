//! Beginning to edit a pack.

use std::path::Path;

use bevy::prelude::*;

use super::recovery::{Recovery, drop_recovery_copy};
use crate::game::core::{Go, LOADED, Launch, Screen};
use crate::game::data::{OpenFile, PlayerHome};
use crate::game::editor::solving::Checks;
use crate::game::editor::state::{Pen, Session};
use crate::game::platform::fresh_seed;
use crate::opening::Opening;
use crate::pack::{self, Document, RecoveryCopy};
use crate::text::printable;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DiskTrouble>()
        .add_systems(LOADED, open_as_asked);
}

/// What another program has done to the file, which the editor cannot simply follow.
#[derive(Resource, Default, PartialEq)]
pub enum DiskTrouble {
    #[default]
    None,
    /// With what `check` says of it.
    Broken(String),
    Gone,
    Clash,
}

fn open_as_asked(world: &mut World) {
    match world.resource::<Launch>().0.clone() {
        Opening::Editor(Some(document)) => begin(*document, 0, world),
        Opening::Editor(None) => world.trigger(Go::To(Screen::Packs)),
        _ => {}
    }
    world.flush();
}

pub fn begin(document: Document, index: usize, world: &mut World) {
    drop_recovery_copy(world);
    let copy = world
        .resource::<PlayerHome>()
        .recovery()
        .join(format!("{}.ron", fresh_seed()));
    watch(&document, &mut world.commands());
    world.insert_resource(Session::new(document, index));
    world.insert_resource(Recovery::new(RecoveryCopy::at(copy)));
    world.insert_resource(Pen::default());
    world.insert_resource(Checks::default());
    world.insert_resource(DiskTrouble::None);
    world.trigger(Go::To(Screen::Editor));
}

/// This also puts the pack on the map.
pub fn watch(document: &Document, commands: &mut Commands) {
    let (file, play) = (document.path(), false);
    if document.exists() {
        commands.trigger(OpenFile { file, play });
    }
}

pub fn file_name(file: &Path) -> String {
    let path = pack::name_of(file);
    let name = Path::new(&*path).file_name().unwrap_or_default();
    printable(&name.to_string_lossy()).to_string()
}

/// It fails with the first error, which gives the file's name and not its whole path.
pub fn read_document(file: &Path, language: &str) -> Result<Document, String> {
    Document::open(file).map_err(|report| report.in_language(language).brief_in(file))
}
