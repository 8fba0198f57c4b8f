//! The campaign is built into the program, and loaded from there as Bevy assets.

use std::io;

use bevy::asset::io::Reader;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use crate::game::core::Screen;
use crate::pack::{Pack, SHIPPED, is_pack_file};

pub(super) fn plugin(app: &mut App) {
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    // A stray file with no loader would fail its whole folder.
    for file in SHIPPED.files().filter(|file| is_pack_file(file.path())) {
        let path = std::path::Path::new("levels").join(file.path());
        registry.insert_asset(path.clone(), &path, file.contents());
    }
    app.init_asset::<PackAsset>()
        .register_asset_loader(PackLoader)
        .add_loading_state(
            LoadingState::new(Screen::Loading)
                .continue_to_state(Screen::Title)
                .on_failure_continue_to_state(Screen::Broken)
                .load_collection::<Campaign>(),
        )
        .add_systems(OnEnter(Screen::Broken), give_up);
}

fn give_up(mut exit: MessageWriter<AppExit>) {
    error!("the built-in levels could not be loaded");
    exit.write(AppExit::from_code(2));
}

#[derive(AssetCollection, Resource)]
pub struct Campaign {
    #[asset(path = "embedded://levels", collection(typed, mapped))]
    pub by_path: HashMap<String, Handle<PackAsset>>,
}

#[derive(Asset, TypePath)]
pub struct PackAsset(pub Pack);

#[derive(TypePath)]
struct PackLoader;

impl AssetLoader for PackLoader {
    type Asset = PackAsset;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        file: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> io::Result<PackAsset> {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).await?;
        let pack = Pack::parse(&context.path().to_string(), &bytes);
        pack.map(PackAsset)
            .map_err(|report| io::Error::other(report.to_string()))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}
