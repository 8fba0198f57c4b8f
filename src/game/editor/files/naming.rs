//! File names for new packs.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::game::data::{Library, PlayerHome};
use crate::game::platform::pack_stems_in;
use crate::pack::{Ids, RESERVED_IDS};

/// Windows keeps these names for devices.
const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];

/// A file among the player's packs, named after `name`, that is neither there nor another pack's id.
pub fn free_path(name: &str, world: &mut World) -> PathBuf {
    let folder = world.resource::<PlayerHome>().packs();
    let ids = |library: Library| Vec::from_iter(library.packs().map(|(_, pack)| pack.id.clone()));
    let ids = world.run_system_cached(ids).unwrap_or_default();
    let stems = pack_stems_in(&folder)
        .into_iter()
        .map(|stem| stem.to_lowercase());
    let ports = (0..10).flat_map(|port| [format!("com{port}"), format!("lpt{port}")]);
    let taken = stems
        .chain(ids)
        .chain(ports)
        .chain(DEVICES.into_iter().chain(RESERVED_IDS).map(String::from));
    folder.join(Ids::from_iter(taken).claim(&slug(name)) + ".ron")
}

fn slug(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(40).collect();
    let parts = name.split(|letter: char| !letter.is_alphanumeric());
    match Vec::from_iter(parts.filter(|part| !part.is_empty())).join("-") {
        slug if slug.is_empty() => "my-pack".into(),
        slug => slug,
    }
}
