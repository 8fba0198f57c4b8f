//! Live reload of the user's packs.
//!
//! They stay out of Bevy's loader and watcher: there one bad file fails its whole folder, and a save by rename
//! goes unseen.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use notify_debouncer_full::notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_full::{DebounceEventResult, Debouncer, RecommendedCache, new_debouncer};

use super::{Library, Shelf, Source, Stop, shelve};
use crate::game::jobs::StartJob;
use crate::game::notices::Notices;
use crate::game::progression::Enter;
use crate::game::saving::PlayerHome;
use crate::game::wake::Waker;
use crate::game::words::Phrase;
use crate::game::{Asked, Frame};
use crate::opening::Opening;
use crate::pack::{self, Pack, Report};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, start)
        .add_systems(Update, notice_changes.in_set(Frame::React))
        .add_observer(read);
}

/// Reads a pack file, and again whenever it changes.
#[derive(Event)]
pub struct OpenFile {
    pub file: PathBuf,
    /// Go to its first level.
    pub play: bool,
}

/// A good version of this pack has just been shelved.
#[derive(Event)]
pub struct Reloaded(pub Source);

/// Long enough for an editor to finish a save that takes several steps.
const SETTLING: Duration = Duration::from_millis(150);
/// How many changed levels a reload solves; any beyond are solved when they are played.
const MOST_LEVELS_TRIED: usize = 24;

#[derive(Resource)]
struct Watch {
    watcher: Option<SyncCell<Debouncer<RecommendedWatcher, RecommendedCache>>>,
    changes: SyncCell<Receiver<PathBuf>>,
    /// Every pack in this folder is followed, new ones too.
    folder: PathBuf,
    files: BTreeSet<PathBuf>,
}

impl Watch {
    /// Folders are watched, since a save by rename replaces the file itself.
    fn add_folder(&mut self, folder: &Path, notices: &mut Notices) {
        let watched = self.watcher.as_mut();
        let watched =
            watched.map(|watcher| watcher.get().watch(folder, RecursiveMode::NonRecursive));
        if !matches!(watched, Some(Ok(()))) && folder.is_dir() {
            notices.warn(Phrase::new("cannot-watch").with("folder", folder.display().to_string()));
        }
    }

    fn add_file(&mut self, file: &Path, notices: &mut Notices) {
        if self.files.insert(file.to_owned())
            && let Some(folder) = file.parent().filter(|folder| *folder != self.folder)
        {
            self.add_folder(folder, notices);
        }
    }
}

/// The name by which the watcher reports a file.
pub fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn start(
    mut commands: Commands,
    home: Res<PlayerHome>,
    asked: Res<Asked>,
    waker: Res<Waker>,
    mut notices: ResMut<Notices>,
) {
    let (sender, changes) = mpsc::channel();
    let waker = waker.clone();
    let watcher = new_debouncer(SETTLING, None, move |events: DebounceEventResult| {
        // Reading a pack is an event too.
        let writes = events
            .into_iter()
            .flatten()
            .filter(|event| !event.kind.is_access());
        for path in writes.flat_map(|write| write.event.paths) {
            if pack::is_pack_file(&path) && sender.send(path).is_ok() {
                waker.wake();
            }
        }
    });
    // On a read-only disk there is no such folder, and so no packs in it.
    let _ = fs::create_dir_all(home.packs());
    let folder = real_path(&home.packs());
    let mut watch = Watch {
        watcher: watcher.ok().map(SyncCell::new),
        changes: SyncCell::new(changes),
        folder: folder.clone(),
        files: BTreeSet::new(),
    };
    watch.add_folder(&folder, &mut notices);
    if let Opening::Level { file, .. } = &**asked {
        watch.add_file(&real_path(file), &mut notices);
    }
    commands.insert_resource(watch);
    for file in pack::packs_in(&folder).unwrap_or_default() {
        commands.trigger(OpenFile { file, play: false });
    }
}

fn notice_changes(mut commands: Commands, mut watch: ResMut<Watch>) {
    let changed: BTreeSet<PathBuf> = watch.changes.get().try_iter().collect();
    for file in changed {
        if watch.files.contains(&file) || file.parent() == Some(&watch.folder) {
            commands.trigger(OpenFile { file, play: false });
        }
    }
}

#[derive(Component)]
struct Reading(PathBuf);

fn read(
    open: On<OpenFile>,
    mut commands: Commands,
    library: Library,
    earlier: Query<(Entity, &Reading)>,
    mut watch: ResMut<Watch>,
    mut notices: ResMut<Notices>,
) {
    let (file, play) = (real_path(&open.file), open.play);
    if !pack::is_pack_file(&file) {
        return notices.warn(Phrase::new("not-a-pack").with("file", file.display().to_string()));
    }
    watch.add_file(&file, &mut notices);
    for (job, _) in earlier.iter().filter(|(_, reading)| reading.0 == file) {
        commands.entity(job).despawn();
    }
    let last_good = library.get(&Source::File(file.clone())).cloned();
    let (path, reading) = (file.clone(), Reading(file.clone()));
    commands
        .job(
            move || path.exists().then(|| read_playable(&path, last_good)),
            move |result, world| conclude(file, play, result, world),
        )
        .insert(reading);
}

/// A save that spoils a level is as broken as one that cannot be read.
fn read_playable(file: &Path, last_good: Option<Pack>) -> Result<Pack, Report> {
    let pack = Pack::read(file)?;
    let Some(last_good) = last_good else {
        return Ok(pack);
    };
    let before: HashMap<_, _> = last_good
        .levels
        .iter()
        .map(|old| (&old.id, &old.content))
        .collect();
    let levels = pack.levels.iter().enumerate();
    let changed = levels.filter(|(_, level)| before.get(&level.id) != Some(&&level.content));
    let fault = changed
        .take(MOST_LEVELS_TRIED)
        .find_map(|(index, _)| pack.unplayable(index));
    fault.map_or(Ok(pack), Err)
}

fn conclude(file: PathBuf, play: bool, result: Option<Result<Pack, Report>>, world: &mut World) {
    let report = result.as_ref().and_then(|result| result.as_ref().err());
    if let Some(report) = report {
        warn!("{}", report.brief());
    }
    let folder = file
        .parent()
        .map(|folder| format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR));
    let fault = report.map(|report| report.brief().replace(&folder.unwrap_or_default(), ""));
    world.resource_mut::<Notices>().set_fault(&file, fault);
    let source = Source::File(file);
    match result {
        Some(Ok(pack)) => {
            shelve(world, source.clone(), pack);
            if play {
                world.trigger(Enter(Stop { source, index: 0 }));
            } else {
                world.trigger(Reloaded(source));
            }
        }
        Some(Err(_)) => {}
        None => drop(world.resource_mut::<Shelf>().0.remove(&source)),
    }
}
