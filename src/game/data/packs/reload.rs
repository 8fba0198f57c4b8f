//! Live reload of the user's packs.
//!
//! They stay out of Bevy's loader, where one bad file fails its whole folder.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::address::Source;
use super::library::{Library, Shelf, shelve};
use crate::game::core::{Frame, Launch, Notify, Phrase, Screen};
use crate::game::data::saving::{PlayerHome, SavedProgress};
use crate::game::platform::{StartJob, Waker, Watcher, file_exists, made_folder, real_path};
use crate::opening::Opening;
use crate::pack::{self, Pack, Report};

pub(super) fn plugin(app: &mut App) {
    let claims = claim_results.run_if(packs_are_read.and_then(resource_changed::<Shelf>));
    app.init_resource::<BrokenPacks>()
        .add_systems(Update, claims.in_set(Frame::React))
        .add_systems(Startup, start)
        .add_systems(Update, notice_changes.in_set(Frame::React))
        .add_observer(read);
}

/// A run condition: the campaign is loaded, and no file is being read.
pub fn packs_are_read(screen: Res<State<Screen>>, reading: Query<(), With<Reading>>) -> bool {
    *screen != Screen::Loading && reading.is_empty()
}

/// Reads a pack file, and again whenever it changes.
#[derive(Event)]
pub struct OpenFile {
    pub file: PathBuf,
    /// Go to its first level.
    pub play: bool,
}

/// Plays a pack that was handed to the player, as a file or a link, and keeps a copy.
#[derive(Event)]
pub struct Receive(pub PathBuf);

/// A file that was received has been saved again.
#[derive(Event)]
pub(super) struct Revised {
    pub file: PathBuf,
    pub copy: PathBuf,
}

/// A good version of this pack has just been shelved.
#[derive(Event)]
pub struct Shelved {
    pub source: Source,
    /// As [`OpenFile`] asked.
    pub play: bool,
}

/// What `check` says of each pack that cannot be read, until it is mended.
#[derive(Resource, Clone, Default, Deref)]
pub struct BrokenPacks(BTreeMap<PathBuf, Report>);

/// How many changed levels a reload solves; any beyond are solved when they are played.
const MOST_LEVELS_TRIED: usize = 24;

#[derive(Resource)]
pub(super) struct Watch {
    watcher: Watcher,
    /// Every pack in this folder is followed, new ones too.
    folder: PathBuf,
    files: BTreeSet<PathBuf>,
    /// The files that have been received since the game started, with their copies.
    originals: HashMap<PathBuf, PathBuf>,
}

impl Watch {
    pub(super) fn add_original(&mut self, file: PathBuf, copy: PathBuf, commands: &mut Commands) {
        self.add_file(&copy, commands);
        // The copy plays on, so a folder that cannot be watched is not worth a word.
        if let Some(folder) = file.parent().filter(|_| !pack::is_shared(&file)) {
            self.watcher.watch(folder);
            self.originals.insert(file, copy);
        }
    }
    fn add_folder(&mut self, folder: &Path, commands: &mut Commands) {
        if !self.watcher.watch(folder) {
            commands.warn(Phrase::new("cannot-watch").with("folder", folder.display().to_string()));
        }
    }

    fn add_file(&mut self, file: &Path, commands: &mut Commands) {
        if self.files.insert(file.to_owned())
            && let Some(folder) = file.parent().filter(|folder| *folder != self.folder)
        {
            self.add_folder(folder, commands);
        }
    }
}

fn start(mut commands: Commands, home: Res<PlayerHome>, launch: Res<Launch>, waker: Res<Waker>) {
    let folder = made_folder(&home.packs());
    let mut watch = Watch {
        watcher: Watcher::new(waker.clone(), pack::is_pack_file),
        folder: folder.clone(),
        files: BTreeSet::new(),
        originals: HashMap::new(),
    };
    watch.add_folder(&folder, &mut commands);
    if let Opening::Level { file, .. } = &**launch {
        watch.add_file(&real_path(file), &mut commands);
    }
    commands.insert_resource(watch);
    let folders = [folder, real_path(&home.kept())];
    for file in folders
        .iter()
        .flat_map(|it| pack::packs_in(it).unwrap_or_default())
    {
        commands.trigger(OpenFile { file, play: false });
    }
}

fn notice_changes(mut commands: Commands, mut watch: ResMut<Watch>) {
    for file in watch.watcher.changed_files() {
        if let Some(copy) = watch.originals.get(&file).cloned() {
            let file = file.clone();
            commands.trigger(Revised { file, copy });
        }
        if watch.files.contains(&file)
            || (file.parent() == Some(&watch.folder) && pack::is_listed(&file))
        {
            commands.trigger(OpenFile { file, play: false });
        }
    }
}

/// An old save's results go to the boards that have their ids now, so that a later redrawing does not inherit them.
fn claim_results(mut commands: Commands, library: Library) {
    let boards = library.journey().claimants();
    if !boards.is_empty() {
        commands.queue(move |world: &mut World| {
            (world.resource_mut::<SavedProgress>()).update(|progress| progress.claim(&boards));
        });
    }
}

#[derive(Component)]
pub struct Reading(PathBuf);

fn read(
    open: On<OpenFile>,
    mut commands: Commands,
    library: Library,
    earlier: Query<(Entity, &Reading)>,
    mut watch: ResMut<Watch>,
) {
    let (file, play) = (real_path(&open.file), open.play);
    if !pack::is_pack_file(&file) {
        return commands.warn(Phrase::new("not-a-pack").with("file", file.display().to_string()));
    }
    watch.add_file(&file, &mut commands);
    for (job, _) in earlier.iter().filter(|(_, reading)| reading.0 == file) {
        commands.entity(job).despawn();
    }
    let last_good = library.get(&Source::File(file.clone())).cloned();
    let (path, reading) = (file.clone(), Reading(file.clone()));
    commands
        .job(
            move || file_exists(&path).then(|| read_playable(&path, last_good)),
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
    let broken = &mut world.resource_mut::<BrokenPacks>().into_inner().0;
    match report {
        Some(report) => broken.insert(file.clone(), report.clone()),
        None => broken.remove(&file),
    };
    let source = Source::File(file);
    match result {
        Some(Ok(pack)) => {
            shelve(world, source.clone(), pack);
            world.trigger(Shelved { source, play });
        }
        Some(Err(_)) => {}
        None => drop(world.resource_mut::<Shelf>().packs.remove(&source)),
    }
}
