//! The packs that have been read.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::address::{LevelAddress, Source};
use crate::game::core::Screen;
use crate::game::data::assets::{Campaign, PackAsset};
use crate::game::data::saving::SavedProgress;
use crate::journey::{Journey, Listing, Next};
use crate::pack::Pack;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_systems(
        OnExit(Screen::Loading),
        shelve_campaign.run_if(resource_exists::<Campaign>),
    );
}

#[derive(Resource, Default)]
pub struct Shelf {
    pub(super) packs: BTreeMap<Source, Handle<PackAsset>>,
    /// The pack that was given to `play`, all of whose levels are open.
    pub unlocked: Option<Source>,
}

/// Puts a pack on the shelf, in place of its last version.
pub fn shelve(world: &mut World, source: Source, pack: Pack) {
    let handle = world.add_asset(PackAsset(pack));
    world.resource_mut::<Shelf>().packs.insert(source, handle);
}

fn shelve_campaign(campaign: Res<Campaign>, mut shelf: ResMut<Shelf>) {
    for (path, handle) in &campaign.by_path {
        shelf
            .packs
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
        Some(&self.assets.get(self.shelf.packs.get(source)?)?.0)
    }

    pub fn packs(&self) -> impl Iterator<Item = (&Source, &Pack)> {
        let sources = self.shelf.packs.keys();
        sources.filter_map(|source| Some((source, self.get(source)?)))
    }

    /// The order of the packs, what is open, and the totals.
    pub fn journey(&self) -> Journey<'_, Source> {
        let listings = self.packs().map(|(source, pack)| Listing {
            key: source.clone(),
            pack,
            folder: source.folder(),
            is_unlocked: self.shelf.unlocked.as_ref() == Some(source),
        });
        Journey::new(listings, &self.progress)
    }

    /// The level that Next leads to, if it leads to one.
    pub fn after(&self, address: &LevelAddress) -> Option<LevelAddress> {
        match self.journey().next(address) {
            Next::Level(next) => Some(next),
            Next::Ending(_) | Next::Map => None,
        }
    }
}
