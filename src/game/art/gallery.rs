//! The pictures of designers' packs. Each is drawn when it is first asked for, and again when its file changes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use bevy::prelude::*;

use crate::game::core::{Frame, Screen};
use crate::game::data::{Shelved, Source};
use crate::game::platform::Watcher;
use crate::pack::{Country, OwnPicture, Painting, Pictures, Unfit};

pub(super) fn plugin(app: &mut App) {
    let systems = (tidy.run_if(state_changed::<Screen>), notice_changes);
    app.init_resource::<Gallery>()
        .add_systems(Update, systems.before(Frame::React))
        .add_observer(follow_pack);
}

/// It counts as changed only when a picture has.
#[derive(Resource, Default)]
pub struct Gallery {
    /// One that is on its way is blank, so that its stand-in does not flash by.
    pub(super) pictures: Pictures,
    pub(super) entries: BTreeMap<OwnPicture, Entry>,
    /// The packs whose pictures this screen has asked for.
    in_use: BTreeSet<PathBuf>,
    pub(super) watcher: Option<Watcher>,
}

#[derive(Default)]
pub(super) struct Entry {
    pub path: Option<PathBuf>,
    /// A hash of its bytes as they were last read.
    pub version: Option<Result<u64, Unfit>>,
    pub is_fresh: bool,
    /// It was among several of which one brought their worker down.
    pub is_suspect: bool,
}

impl Gallery {
    /// This is no change to the gallery, so callers bypass change detection.
    pub fn ask_for(&mut self, own: &OwnPicture) {
        self.in_use.insert(own.pack_file.clone());
        if !self.entries.contains_key(own) {
            self.entries.insert(own.clone(), Entry::default());
            // The theme's land is better to wait on than none.
            let blank = own.frame.map(|_| (own.clone(), Painting::blank().into()));
            self.pictures.0.extend(blank);
        }
    }

    pub fn pictures(&self) -> &Pictures {
        &self.pictures
    }

    /// Those that its levels show. Any screen with its land has asked for them.
    pub fn pictures_of(&self, country: &Country) -> Pictures {
        let drawn = |own: OwnPicture| Some((own.clone(), self.pictures.0.get(&own)?.clone()));
        Pictures(country.pictures().into_iter().filter_map(drawn).collect())
    }
}

/// Forgets the packs that the last screen did not show, and looks again for what was missing.
fn tidy(mut gallery: ResMut<Gallery>) {
    let gallery = gallery.bypass_change_detection();
    let in_use = std::mem::take(&mut gallery.in_use);
    (gallery.entries).retain(|own, _| in_use.contains(&own.pack_file));
    (gallery.pictures.0).retain(|own, _| in_use.contains(&own.pack_file));
    for entry in gallery.entries.values_mut() {
        entry.is_fresh &= !matches!(entry.version, Some(Err(_)));
    }
    if gallery.entries.is_empty() {
        gallery.watcher = None;
    }
}

fn notice_changes(mut gallery: ResMut<Gallery>) {
    let gallery = gallery.bypass_change_detection();
    let written = gallery.watcher.as_mut().map(Watcher::changed_files);
    // It may be a folder that has been made or renamed.
    for written in written.unwrap_or_default() {
        for entry in gallery.entries.values_mut() {
            entry.is_fresh &= !(entry.path.as_ref()).is_some_and(|path| path.starts_with(&written));
        }
    }
}

/// A page's watcher does not hear of its own writes, such as that of a kept pack's newer version.
fn follow_pack(shelved: On<Shelved>, mut gallery: ResMut<Gallery>) {
    if let Source::File(file) = &shelved.source {
        for (own, entry) in &mut gallery.bypass_change_detection().entries {
            entry.is_fresh &= own.pack_file != *file;
        }
    }
}
