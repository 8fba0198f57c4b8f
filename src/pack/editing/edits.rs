//! What a designer can change. No edit leaves a pack that would not read back.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::document::Document;
use super::entry::{Entry, shift_between};
use crate::pack::country::{Item, MAX_ITEMS, Part};
use crate::pack::format::MAX_LEVELS;
use crate::pack::ids::Ids;
use crate::pack::level::Level;
use crate::pack::level_pack::Line;
use crate::pack::puzzles::{Content, LevelKind, RailwayLevel};
use crate::pack::translated::Text;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("an id cannot be empty")]
    EmptyId,
    #[error("another level has that id")]
    RepeatedId,
    #[error("a pack holds at most {MAX_LEVELS} levels")]
    TooManyLevels,
    #[error("a pack needs at least one level")]
    LastLevel,
    #[error("a list holds at most {MAX_ITEMS}")]
    TooManyItems,
}

/// The pack's own fields. Empty words remove a field, or one language of a text.
impl Document {
    pub fn set_id(&mut self, id: &str) -> Result<(), EditError> {
        self.edit().head.id = filled(id).ok_or(EditError::EmptyId)?;
        Ok(())
    }

    pub fn set_name(&mut self, language: &str, words: &str) {
        translate(&mut self.edit().head.name, language, words);
    }

    pub fn set_author(&mut self, author: &str) {
        self.edit().head.author = filled(author);
    }

    pub fn set_theme(&mut self, theme: Option<&str>) {
        self.edit().head.theme = theme.map(String::from);
    }

    pub fn set_landscape(&mut self, path: &str) {
        self.edit().head.landscape = filled(path);
    }

    pub fn set_after(&mut self, pack_id: &str) {
        self.edit().head.after = filled(pack_id);
    }

    pub fn set_line(&mut self, line: Line) {
        self.edit().head.line = line;
    }

    pub fn set_in_order(&mut self, in_order: bool) {
        self.edit().head.in_order = in_order;
    }
}

/// The parts of its `look` and `music`.
impl Document {
    /// The first choice takes the place of the theme's. A list then grows, and anything else is replaced.
    pub fn add_to_part(&mut self, part: Part, item: Item) -> Result<(), EditError> {
        let own = self.head().style.get(part).filter(|_| part.is_list());
        let mut items = own.cloned().unwrap_or_default();
        if !items.contains(&item) {
            items.push(item);
        }
        if items.len() > MAX_ITEMS {
            return Err(EditError::TooManyItems);
        }
        self.edit().head.style.set(part, Some(items));
        Ok(())
    }

    /// With its last item gone, the part is the theme's again.
    pub fn remove_from_part(&mut self, part: Part, item: &Item) {
        let mut items = self.head().style.get(part).cloned().unwrap_or_default();
        items.retain(|it| it != item);
        let items = (!items.is_empty()).then_some(items);
        self.edit().head.style.set(part, items);
    }

    /// `is_empty` has none at all where a part may; otherwise it is the theme's again.
    pub fn clear_part(&mut self, part: Part, is_empty: bool) {
        let items = (is_empty && part.may_be_empty()).then(Vec::new);
        self.edit().head.style.set(part, items);
    }
}

/// The languages of the pack's texts.
impl Document {
    /// Those that some text names.
    pub fn languages(&self) -> BTreeSet<&str> {
        let texts = (self.levels().iter()).flat_map(|level| level.texts().map(|(_, text)| text));
        let texts = texts.chain([self.head().name.as_ref()]).flatten();
        texts.flat_map(Text::versions).map(|it| &*it.0).collect()
    }

    pub fn remove_language(&mut self, language: &str) {
        let remove =
            |text: &mut Option<Text>| *text = text.as_ref().and_then(|it| it.without(language));
        let has_it = |(_, text): &(&str, Option<&Text>)| {
            text.is_some_and(|it| it.exactly(language).is_some())
        };
        remove(&mut self.edit().head.name);
        for index in 0..self.levels().len() {
            if self.levels()[index].texts().iter().any(has_it) {
                let level = self.edit().level_mut(index);
                for text in [&mut level.name, &mut level.note, &mut level.idea] {
                    remove(text);
                }
            }
        }
    }
}

/// A level's fields.
impl Document {
    pub fn set_level_id(&mut self, index: usize, id: &str) -> Result<(), EditError> {
        if self.levels()[index].id != id && self.levels().iter().any(|level| level.id == id) {
            return Err(EditError::RepeatedId);
        }
        self.edit().level_mut(index).id = filled(id).ok_or(EditError::EmptyId)?;
        Ok(())
    }

    pub fn set_level_name(&mut self, index: usize, language: &str, words: &str) {
        translate(&mut self.edit().level_mut(index).name, language, words);
    }

    pub fn set_level_note(&mut self, index: usize, language: &str, words: &str) {
        translate(&mut self.edit().level_mut(index).note, language, words);
    }

    pub fn set_level_idea(&mut self, index: usize, language: &str, words: &str) {
        translate(&mut self.edit().level_mut(index).idea, language, words);
    }

    /// The first level stays on the main line, and so does any that becomes the first.
    pub fn set_siding(&mut self, index: usize, siding: bool) {
        let level = self.edit().level_mut(index);
        level.siding = siding && index > 0;
        level.depot &= !siding;
    }

    /// As [`Self::set_siding`]. A level that becomes the one stops being the other.
    pub fn set_depot(&mut self, index: usize, depot: bool) {
        let level = self.edit().level_mut(index);
        level.depot = depot && index > 0;
        level.siding &= !depot;
    }

    pub fn set_teaches(&mut self, index: usize, idea: &str) {
        self.edit().level_mut(index).teaches = filled(idea);
    }

    /// Gives the level a puzzle of any kind, with all the fields that are that kind's own.
    pub fn set_content(&mut self, index: usize, mut content: Content) {
        let contents = self.edit();
        let entry = &contents.entries[index];
        content.make_readable();
        let mut row_shift =
            entry.row_shift + shift_between(&contents.levels[index].content, &content);
        // A board that is painted back to what it was gets its old spelling back too.
        if let Some(original) = entry.original.as_ref().filter(|it| it.content == content) {
            (content, row_shift) = (original.content.clone(), 0);
        }
        if row_shift != entry.row_shift {
            contents.entry_mut(index).row_shift = row_shift;
        }
        contents.level_mut(index).content = content;
    }
}

/// The list of levels. An `index` to insert at may be the end.
impl Document {
    /// Inserts an empty board, as large as the one before it.
    pub fn add(&mut self, index: usize) -> Result<(), EditError> {
        let before = self.levels()[..index].last();
        let size = before.and_then(|level| Some(level.content.railway()?.size()));
        let sized = size.map(|size| Content::Railway(RailwayLevel::empty(size)));
        let content = sized.unwrap_or_else(|| LevelKind::Railway.blank());
        self.add_content(index, content)
    }

    /// Inserts a level with this puzzle, such as a [`LevelKind::blank`].
    pub fn add_content(&mut self, index: usize, content: Content) -> Result<(), EditError> {
        let level = Level::new(format!("level-{}", self.levels().len() + 1), content);
        self.insert(index, vec![level]).map(drop)
    }

    /// Puts a copy after the level, with the comments about it. A heading stays above the original.
    pub fn duplicate(&mut self, index: usize) -> Result<(), EditError> {
        let entry = &self.contents().entries[index];
        let entry = entry.copied_below(&entry.lead[entry.unrelated_lead().len()..]);
        let copy = (Level::clone(&self.levels()[index]), entry);
        self.insert_entries(index + 1, vec![copy]).map(drop)
    }

    /// Inserts levels under ids that are free, and gives their indices.
    pub fn insert(&mut self, index: usize, levels: Vec<Level>) -> Result<Range<usize>, EditError> {
        let bare = |level| (level, Entry::default().copied_below(""));
        self.insert_entries(index, levels.into_iter().map(bare).collect())
    }

    pub(super) fn insert_entries(
        &mut self,
        index: usize,
        levels: Vec<(Level, Entry)>,
    ) -> Result<Range<usize>, EditError> {
        if self.levels().len() + levels.len() > MAX_LEVELS {
            return Err(EditError::TooManyLevels);
        }
        let mut ids = Ids::from_iter(self.levels().iter().map(|level| level.id.clone()));
        let (contents, indices) = (self.edit(), index..index + levels.len());
        for (index, (mut level, entry)) in indices.clone().zip(levels) {
            level.content.make_readable();
            level.origin = None;
            let entry = contents.frame.refitted(&entry);
            level.id = ids.claim(filled(&level.id).as_deref().unwrap_or("level"));
            contents.insert(index, (Arc::new(level), Arc::new(entry)));
        }
        contents.keep_first_on_main_line();
        Ok(indices)
    }

    /// Moves the level, with its comments, so that its index is `to`.
    pub fn reorder(&mut self, from: usize, to: usize) {
        let contents = self.edit();
        let moved = contents.remove(from);
        contents.insert(to, moved);
        contents.keep_first_on_main_line();
    }

    /// Removes the level and the comments about it. Headings and other comments above it stay.
    pub fn delete(&mut self, index: usize) -> Result<(), EditError> {
        if self.levels().len() == 1 {
            return Err(EditError::LastLevel);
        }
        let contents = self.edit();
        let (_, entry) = contents.remove(index);
        contents.keep_first_on_main_line();
        let (kept, frame) = (entry.unrelated_lead(), contents.frame.clone());
        if !kept.is_empty() {
            let below = match index < contents.levels.len() {
                true => &mut contents.entry_mut(index).lead,
                false => &mut Arc::make_mut(&mut contents.frame).closing,
            };
            *below = frame.above(kept, below);
        }
        Ok(())
    }
}

fn translate(text: &mut Option<Text>, language: &str, words: &str) {
    *text = Text::edited(text.as_ref(), language, words);
}

fn filled(words: &str) -> Option<String> {
    (!words.trim().is_empty()).then(|| words.into())
}
