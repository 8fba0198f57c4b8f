//! Fills the gallery: pictures are read in one job, and drawn in another, far from the window's frame.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::gallery::Gallery;
use super::picture::{Picture, Rasterising};
use crate::game::core::{Notify, Phrase, Screen};
use crate::game::data::Words;
use crate::game::platform::{
    Errand, ErrandKind, StartJob, Waker, Watcher, Workshop, real_path, start_errand,
};
use crate::pack::{Frame, OwnPicture, Painting, Unfit};

pub(super) fn plugin(app: &mut App) {
    let fetch = fetch.run_if(not(any_with_component::<Fetching>));
    app.add_systems(PostUpdate, (ask, fetch).chain().before(Rasterising));
}

fn ask(shown: Query<&Picture, Changed<Picture>>, mut gallery: ResMut<Gallery>) {
    for own in shown.iter().filter_map(Picture::own) {
        gallery.bypass_change_detection().ask_for(own);
    }
}

/// No more is read until these have been drawn.
const BATCH_BYTES: usize = 8 << 20;

/// Several at once, since a page starts a worker for each errand of this kind.
#[derive(Serialize, Deserialize)]
struct Paint(Vec<(Vec<u8>, Option<Frame>)>);

type Drawn = Result<Painting, Unfit>;

impl Errand for Paint {
    type Answer = Result<Vec<Drawn>, Unfit>;

    #[cfg(target_family = "wasm")]
    const PATIENCE: Option<std::time::Duration> = Some(crate::pack::PATIENCE);

    fn run(self, _: &Workshop) -> Self::Answer {
        let draw = |(bytes, frame): (Vec<u8>, _)| Painting::drawn_apart(&bytes, frame);
        Ok(self.0.into_iter().map(draw).collect())
    }

    #[cfg(target_family = "wasm")]
    fn given_up(is_late: bool) -> Self::Answer {
        Err(if is_late { Unfit::Slow } else { Unfit::Failed })
    }
}

pub fn picture_errand() -> ErrandKind {
    ErrandKind::of::<Paint>()
}

/// Either job.
#[derive(Component)]
struct Fetching;

struct Read {
    own: OwnPicture,
    bytes: Result<Vec<u8>, Unfit>,
    version: Result<u64, Unfit>,
}

fn fetch(mut commands: Commands, mut gallery: ResMut<Gallery>, waker: Res<Waker>) {
    let gallery = gallery.bypass_change_detection();
    let mut stale = Vec::from_iter(gallery.entries.iter_mut().filter(|it| !it.1.is_fresh));
    if let Some(suspect) = stale.iter().position(|(_, entry)| entry.is_suspect) {
        stale = vec![stale.swap_remove(suspect)];
    }
    let mut batch = Vec::new();
    for (own, entry) in stale {
        (entry.is_fresh, entry.path) = (true, own.path());
        let watcher =
            (gallery.watcher).get_or_insert_with(|| Watcher::new(waker.clone(), |_| true));
        // The pack's folder is where a picture's own may yet be made. One that cannot be watched has been reported.
        let files: [Option<PathBuf>; 2] = [entry.path.clone(), Some(real_path(&own.pack_file))];
        for folder in files.iter().flatten().filter_map(|file| Path::parent(file)) {
            watcher.watch(folder);
        }
        batch.push(own.clone());
    }
    if !batch.is_empty() {
        commands.job(move || read(batch), paint).insert(Fetching);
    }
}

/// With those that must wait for the next batch.
fn read(mut batch: Vec<OwnPicture>) -> (Vec<Read>, Vec<OwnPicture>) {
    let (mut all, mut size) = (Vec::new(), 0);
    while size < BATCH_BYTES
        && let Some(own) = batch.pop()
    {
        let bytes = own.bytes();
        let hash = |bytes| BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes);
        let version = bytes.as_ref().map(hash).map_err(|unfit| *unfit);
        size += bytes.as_ref().map_or(0, Vec::len);
        all.push(Read {
            own,
            bytes,
            version,
        });
    }
    (all, batch)
}

fn paint((read, later): (Vec<Read>, Vec<OwnPicture>), world: &mut World) {
    let mut gallery = world.resource_mut::<Gallery>();
    let entries = &mut gallery.bypass_change_detection().entries;
    for (_, entry) in entries.iter_mut().filter(|(own, _)| later.contains(own)) {
        entry.is_fresh = false;
    }
    let (mut owns, mut files, mut unread) = (Vec::new(), Vec::new(), Vec::new());
    for Read {
        own,
        bytes,
        version,
    } in read
    {
        let entry = entries.get_mut(&own);
        match (entry.map(|entry| entry.version.replace(version)), bytes) {
            (None, _) => {}
            (Some(earlier), _) if earlier == Some(version) => {}
            (_, Err(unfit)) => unread.push((own, Err(unfit))),
            (_, Ok(bytes)) => {
                files.push((bytes, own.frame));
                owns.push(own);
            }
        }
    }
    // The editor lists these itself, and would say it for every letter of a name.
    let is_listed = *world.resource::<State<Screen>>() == Screen::Editor;
    hang(unread, !is_listed, world);
    if !owns.is_empty() {
        let conclude = move |answer, world: &mut World| conclude(owns, answer, world);
        start_errand(&mut world.commands(), Paint(files), conclude).insert(Fetching);
    }
}

fn conclude(owns: Vec<OwnPicture>, answer: Result<Vec<Drawn>, Unfit>, world: &mut World) {
    let drawn = match answer {
        Ok(drawn) => drawn,
        Err(unfit) if owns.len() == 1 => vec![Err(unfit)],
        Err(_) => {
            let mut gallery = world.resource_mut::<Gallery>();
            let entries = gallery.bypass_change_detection().entries.iter_mut();
            for (_, entry) in entries.filter(|(own, _)| owns.contains(own)) {
                (entry.version, entry.is_fresh, entry.is_suspect) = (None, false, true);
            }
            return;
        }
    };
    hang(owns.into_iter().zip(drawn).collect(), true, world);
}

/// The player is told of the first that has a fault, and the log of the rest too.
fn hang(all: Vec<(OwnPicture, Drawn)>, warns: bool, world: &mut World) {
    let warnings = all.iter().filter_map(|(own, drawn)| own.warning(drawn));
    let warnings = Vec::from_iter(warnings.filter(|_| warns));
    warnings.iter().skip(1).for_each(|it| warn!("{}", it.cause));
    if let Some(first) = warnings.first() {
        let cause = first
            .in_language(world.resource::<Words>().language())
            .cause;
        world.warn(Phrase::new("picture-warning").with("cause", cause));
    }
    let mut gallery = world.resource_mut::<Gallery>();
    for (own, drawn) in all {
        match drawn.ok().filter(|_| gallery.entries.contains_key(&own)) {
            Some(painting) => gallery.pictures.0.insert(own, painting.into()),
            None => gallery.pictures.0.remove(&own),
        };
    }
}
