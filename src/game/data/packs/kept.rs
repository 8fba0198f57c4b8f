//! The packs that the player has opened. Each is a zip in a folder of the game's own, until the player removes it.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::address::Source;
use super::library::{Shelf, shelve};
use super::reload::{OpenFile, Receive, Revised, Shelved, Watch};
use crate::game::core::{Notify, Phrase};
use crate::game::data::saving::PlayerHome;
use crate::game::data::words::Words;
use crate::game::platform::{Awaited, StartJob, file_exists, made_folder, real_path, remove_file};
use crate::pack::{self, Bundle, Pack, Report};
use crate::text::shortened;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(receive)
        .add_observer(follow_original)
        .add_observer(remove);
}

/// Deletes a kept pack, by its file. The player's results stay.
#[derive(Event, Clone, Debug)]
pub struct RemovePack(pub PathBuf);

/// The file of a pack that the game keeps, and so may remove.
pub fn kept_file<'a>(source: &'a Source, home: &PlayerHome) -> Option<&'a Path> {
    match source {
        Source::File(file) if file.parent() == Some(&real_path(&home.kept())) => Some(file),
        _ => None,
    }
}

/// A pack, and its copy or why there is none.
type Arrival = Result<(Pack, std::io::Result<PathBuf>), Report>;

fn receive(given: On<Receive>, mut commands: Commands, home: Res<PlayerHome>, shelf: Res<Shelf>) {
    let file = real_path(&given.0);
    let is_at_home = file.parent() == Some(&real_path(&home.packs()))
        || shelf.unlocked == Some(Source::File(file.clone()));
    // A designer's working file needs no copy, and what is no pack is refused there.
    if (is_at_home && !pack::is_link(&file)) || !pack::is_pack_file(&file) {
        return commands.trigger(OpenFile { file, play: true });
    }
    let (path, folder) = (file.clone(), home.kept());
    let keep = move || -> Arrival {
        let bundle = Bundle::read(&path)?;
        let copy = bundle.keep_in(&made_folder(&folder));
        Ok((bundle.pack, copy))
    };
    let conclude = move |arrival, world: &mut World| take_in(file, arrival, true, world);
    commands.job(keep, conclude).insert(Awaited);
}

fn follow_original(revised: On<Revised>, mut commands: Commands) {
    let (file, path, copy) = (
        revised.file.clone(),
        revised.file.clone(),
        revised.copy.clone(),
    );
    if file_exists(&file) && file_exists(&copy) {
        let keep = move || -> Arrival {
            let bundle = Bundle::read(&path)?;
            let copy = bundle.write(&copy).map(|()| copy);
            Ok((bundle.pack, copy))
        };
        commands.job(keep, move |arrival, world| {
            take_in(file, arrival, false, world)
        });
    }
}

fn take_in(file: PathBuf, arrival: Arrival, play: bool, world: &mut World) {
    let words = world.resource::<Words>();
    let (pack, copy) = match arrival {
        Ok(arrival) => arrival,
        Err(report) => {
            let fault = report.in_language(words.language()).brief_in(&file);
            return world.warn(Phrase::verbatim(fault));
        }
    };
    let name = shortened(&words.pack_name(&pack), 60).into_owned();
    let source = Source::File(copy.as_ref().unwrap_or(&file).clone());
    shelve(world, source.clone(), pack);
    world.trigger(Shelved { source, play });
    match copy {
        Ok(copy) if play => {
            world.tell(Phrase::new("pack-kept").with("name", name));
            world.resource_scope(|world, mut watch: Mut<Watch>| {
                watch.add_original(file, copy, &mut world.commands());
            });
        }
        Ok(_) => {}
        Err(cause) => {
            let phrase = Phrase::new("pack-not-kept").with("name", name);
            world.warn(phrase.with("cause", cause.to_string()));
        }
    }
}

fn remove(remove: On<RemovePack>, mut commands: Commands) {
    let (file, path) = (remove.0.clone(), remove.0.clone());
    let conclude = move |removed: std::io::Result<()>, world: &mut World| match removed {
        Err(cause) if file_exists(&file) => {
            world.warn(Phrase::new("pack-not-removed").with("cause", cause.to_string()));
        }
        _ => drop(
            world
                .resource_mut::<Shelf>()
                .packs
                .remove(&Source::File(file)),
        ),
    };
    commands.job(move || remove_file(&path), conclude);
}
