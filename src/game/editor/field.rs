//! The parts of a pack that are typed.

use bevy::prelude::*;

use crate::pack::{Document, EditError, Text as Wording};

/// The names and notes carry their language.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Field {
    PackId,
    PackName(&'static str),
    LevelId,
    LevelName(&'static str),
    Note(&'static str),
}

impl Field {
    pub fn read(self, pack: &Document, index: usize) -> &str {
        let (pack, level) = (pack.head(), &pack.levels()[index]);
        let (text, language): (&Option<Wording>, _) = match self {
            Self::PackId => return &pack.id,
            Self::LevelId => return &level.id,
            Self::PackName(language) => (&pack.name, language),
            Self::LevelName(language) => (&level.name, language),
            Self::Note(language) => (&level.note, language),
        };
        let words = text.as_ref().and_then(|text| text.exactly(language));
        words.unwrap_or_default()
    }

    pub fn write(self, pack: &mut Document, index: usize, words: &str) -> Result<(), EditError> {
        match self {
            Self::PackId => pack.set_id(words)?,
            Self::LevelId => pack.set_level_id(index, words)?,
            Self::PackName(language) => pack.set_name(language, words),
            Self::LevelName(language) => pack.set_level_name(index, language, words),
            Self::Note(language) => pack.set_level_note(index, language, words),
        }
        Ok(())
    }
}
