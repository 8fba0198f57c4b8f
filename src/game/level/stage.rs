//! The level in play, and where it came from.

use bevy::prelude::*;

use crate::game::core::{Go, Phrase};
use crate::game::data::{LevelAddress, Library};
use crate::game::input::Action;
use crate::pack::{Country, Level};
use crate::save::{Place, id_under, progress_key};
use crate::text::printable;

/// The level in play, or last played.
#[derive(Resource, Clone)]
pub struct Stage {
    /// With the level's id, the key of its progress: a pack's [`progress_key`], or one of the game's own modes.
    pub pack_id: String,
    pub level: Level,
    pub country: Country,
    pub origin: Origin,
    /// Whether to take up a try that was left half-way.
    pub resumes: bool,
}

#[derive(Clone)]
pub enum Origin {
    Pack(LevelAddress),
    /// A level of no pack, such as a generated one.
    Alone {
        heading: Phrase,
        name: Phrase,
        /// What Next does, if there is another.
        next: Option<Action>,
        /// The screen, or the title's dialog, that it was chosen in, unless it belongs on the map.
        menu: Option<Go>,
    },
    /// A designer's trial, of which nothing is saved.
    Editor,
}

impl Stage {
    pub(super) fn of(address: &LevelAddress, library: &Library) -> Option<Self> {
        let pack = library.get(&address.source)?;
        let level = pack.levels.get(address.index)?.clone();
        Some(Self {
            pack_id: progress_key(&pack.id).into(),
            country: pack.country(address.source.file(), &level.content),
            level,
            origin: Origin::Pack(address.clone()),
            resumes: true,
        })
    }

    /// What its result, its moves, its marks and its hints are kept under.
    pub fn place(&self) -> Place {
        let Level { id, content, .. } = &self.level;
        match self.origin {
            Origin::Alone { .. } => {
                Place::new(&self.pack_id, id, content.code().unwrap_or_default())
            }
            _ => Place::in_pack(&self.pack_id, id, content.fingerprint()),
        }
    }

    /// The message and the symbol of a button for [`Go::Back`].
    pub fn way_back(&self) -> (&'static str, &'static str) {
        match self.origin {
            Origin::Editor => ("editor", "pencil"),
            Origin::Alone { menu: Some(_), .. } => ("back", "arrow-left"),
            _ => ("map", "map"),
        }
    }

    pub fn log_start(&self, energy: impl std::fmt::Display) {
        info!("{} energy={energy}", self.log_line("started"));
    }

    /// The line that lets a designer or a bug report follow a game.
    pub fn log_line(&self, what: &str) -> String {
        let (pack, level) = (
            printable(id_under(&self.pack_id)),
            printable(&self.level.id),
        );
        format!("level {what} pack={pack} level={level}")
    }
}
