//! The parts of a pack that are typed.

use bevy::prelude::*;

use crate::game::editor::puzzles::draft_of;
use crate::pack::{Document, EditError, Text as Wording};

/// Those that can be translated carry their language.
#[derive(Component, Clone, Debug, PartialEq)]
pub enum Field {
    PackId,
    PackName(String),
    Author,
    Landscape,
    After,
    LevelId,
    LevelName(String),
    Note(String),
    Idea(String),

    Teaches,
    Solution,
}

impl Field {
    pub fn read<'d>(&self, pack: &'d Document, index: usize) -> &'d str {
        fn version<'a>(text: &'a Option<Wording>, language: &str) -> Option<&'a str> {
            text.as_ref()?.exactly(language)
        }
        let (pack, level) = (pack.head(), &pack.levels()[index]);
        let words = match self {
            Self::PackId => Some(pack.id.as_str()),
            Self::PackName(language) => version(&pack.name, language),
            Self::Author => pack.author.as_deref(),
            Self::Landscape => pack.landscape.as_deref(),
            Self::After => pack.after.as_deref(),
            Self::LevelId => Some(level.id.as_str()),
            Self::LevelName(language) => version(&level.name, language),
            Self::Note(language) => version(&level.note, language),
            Self::Idea(language) => version(&level.idea, language),
            Self::Teaches => level.teaches.as_deref(),
            Self::Solution => draft_of(&level.content).typed_solution(),
        };
        words.unwrap_or_default()
    }

    pub fn write(&self, pack: &mut Document, index: usize, words: &str) -> Result<(), EditError> {
        match self {
            Self::PackId => pack.set_id(words)?,
            Self::PackName(language) => pack.set_name(language, words),
            Self::Author => pack.set_author(words),
            Self::Landscape => pack.set_landscape(words),
            Self::After => pack.set_after(words),
            Self::LevelId => pack.set_level_id(index, words)?,
            Self::LevelName(language) => pack.set_level_name(index, language, words),
            Self::Note(language) => pack.set_level_note(index, language, words),
            Self::Idea(language) => pack.set_level_idea(index, language, words),
            Self::Teaches => pack.set_teaches(index, words),
            Self::Solution => {
                let draft = draft_of(&pack.levels()[index].content);
                if let Some(content) = draft.with_typed_solution(words) {
                    pack.set_content(index, content);
                }
            }
        }
        Ok(())
    }
}
