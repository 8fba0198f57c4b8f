//! The art and the campaign are built into the program, and loaded from there as Bevy assets.

use std::io;

use bevy::asset::io::Reader;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use include_dir::{Dir, File};

pub use crate::assets::ASSETS;
use crate::game::core::Screen;
use crate::pack::{Pack, SHIPPED};

pub(super) fn plugin(app: &mut App) {
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    embed(registry, "", &ASSETS, "svg");
    embed(registry, "levels", &SHIPPED, "ron");
    app.init_asset::<Svg>()
        .init_asset::<PackAsset>()
        .register_asset_loader(SvgLoader)
        .register_asset_loader(PackLoader)
        .add_loading_state(
            LoadingState::new(Screen::Loading)
                .continue_to_state(Screen::Title)
                .on_failure_continue_to_state(Screen::Broken)
                .load_collection::<Drawings>()
                .load_collection::<Campaign>(),
        )
        .add_systems(OnEnter(Screen::Broken), give_up);
}

/// Only files of one kind, since a stray file with no loader would fail its whole folder.
fn embed(registry: &EmbeddedAssetRegistry, under: &str, folder: &'static Dir, kind: &str) {
    let is_wanted = |file: &&File| file.path().extension().is_some_and(|found| found == kind);
    for file in folder.files().filter(is_wanted) {
        let path = std::path::Path::new(under).join(file.path());
        registry.insert_asset(path.clone(), &path, file.contents());
    }
    for inner in folder.dirs() {
        embed(registry, under, inner, kind);
    }
}

fn give_up(mut exit: MessageWriter<AppExit>) {
    error!("the built-in art or levels could not be loaded");
    exit.write(AppExit::from_code(2));
}

#[derive(AssetCollection, Resource)]
pub struct Drawings {
    #[asset(path = "embedded://art", collection(typed, mapped))]
    pub by_path: HashMap<String, Handle<Svg>>,
}

#[derive(AssetCollection, Resource)]
pub struct Campaign {
    #[asset(path = "embedded://levels", collection(typed, mapped))]
    pub by_path: HashMap<String, Handle<PackAsset>>,
}

/// A drawing's source. It is parsed when it is drawn, since its paint is a style sheet.
#[derive(Asset, TypePath)]
pub struct Svg(pub Vec<u8>);

#[derive(Asset, TypePath)]
pub struct PackAsset(pub Pack);

#[derive(TypePath)]
struct SvgLoader;

#[derive(TypePath)]
struct PackLoader;

async fn bytes_of(reader: &mut dyn Reader) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).await?;
    Ok(bytes)
}

impl AssetLoader for SvgLoader {
    type Asset = Svg;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        file: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> io::Result<Svg> {
        bytes_of(file).await.map(Svg)
    }

    fn extensions(&self) -> &[&str] {
        &["svg"]
    }
}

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
        let pack = Pack::parse(&context.path().to_string(), &bytes_of(file).await?);
        pack.map(PackAsset)
            .map_err(|report| io::Error::other(report.to_string()))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}
