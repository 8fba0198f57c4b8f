//! Every pack that the game knows: the campaign, and the user's own files.

mod route;
mod watch;

use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use route::Tally;
pub use watch::{OpenFile, Reloaded, real_path};

use super::loading::{Campaign, PackAsset};
use super::saving::SavedProgress;
use super::state::Screen;
use crate::pack::Pack;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_systems(
            OnExit(Screen::Loading),
            shelve_campaign.run_if(resource_exists::<Campaign>),
        )
        .add_plugins(watch::plugin);
}

/// Where a pack came from. Their order is the order of play: the campaign first, each by file name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Shipped(String),
    File(PathBuf),
}

impl Source {
    pub fn is_shipped(&self) -> bool {
        matches!(self, Self::Shipped(_))
    }
}

/// One level of one pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub source: Source,
    pub index: usize,
}

#[derive(Resource, Default)]
pub struct Shelf(BTreeMap<Source, Handle<PackAsset>>);

/// Puts a pack on the shelf, in place of its last version.
pub fn shelve(world: &mut World, source: Source, pack: Pack) {
    let handle = world.add_asset(PackAsset(pack));
    world.resource_mut::<Shelf>().0.insert(source, handle);
}

fn shelve_campaign(campaign: Res<Campaign>, mut shelf: ResMut<Shelf>) {
    for (path, handle) in &campaign.by_path {
        shelf
            .0
            .insert(Source::Shipped(path.clone()), handle.clone());
    }
}

/// The packs, and how far the player has got in them.
#[derive(SystemParam)]
pub struct Library<'w> {
    shelf: Res<'w, Shelf>,
    assets: Res<'w, Assets<PackAsset>>,
    pub progress: Res<'w, SavedProgress>,
}

impl Library<'_> {
    pub fn get(&self, source: &Source) -> Option<&Pack> {
        Some(&self.assets.get(self.shelf.0.get(source)?)?.0)
    }

    pub fn packs(&self) -> impl Iterator<Item = (&Source, &Pack)> {
        let sources = self.shelf.0.keys();
        sources.filter_map(|source| Some((source, self.get(source)?)))
    }
}
