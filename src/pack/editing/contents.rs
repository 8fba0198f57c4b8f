//! A pack with its comments and its layout. A clone shares nearly everything with its original.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;

use super::entry::Entry;
use super::frame::Frame;
use crate::pack::finding::Report;
use crate::pack::level::Level;
use crate::pack::level_pack::Pack;
use crate::pack::reading::Reading;
use crate::pack::syntax::Source;

#[derive(Clone, Debug)]
pub struct Contents {
    pub frame: Arc<Frame>,
    /// The pack less its levels.
    pub head: Pack,
    pub levels: Arc<Vec<Arc<Level>>>,
    /// One for each level.
    pub entries: Arc<Vec<Arc<Entry>>>,
}

impl Contents {
    pub fn of(source: &Arc<Source>) -> Result<Self, Report> {
        let mut head = Reading::of(source.clone()).into_pack()?;
        let mut read = mem::take(&mut head.levels);
        // Edits move the text about, so a level forgets its place in the old text.
        let origins = read.iter_mut().filter_map(|level| level.origin.take());
        let spans = Vec::from_iter(origins.map(|origin| origin.span));
        let (frame, margins) = Frame::cut(&source.text, head.clone(), &spans);
        let levels = Vec::from_iter(read.into_iter().map(Arc::new));
        let entries =
            (levels.iter().zip(spans).zip(margins)).map(|((level, span), [lead, trail])| {
                Arc::new(Entry {
                    lead: lead.into(),
                    trail: trail.into(),
                    original: Some(level.clone()),
                    text: source.text[span].into(),
                    row_shift: 0,
                })
            });
        Ok(Self {
            frame: Arc::new(frame),
            head,
            entries: Arc::new(entries.collect()),
            levels: Arc::new(levels),
        })
    }

    pub fn text(&self) -> String {
        self.frame.join(&self.head, &self.levels, &self.entries)
    }

    pub fn indices_by_id(&self) -> HashMap<&str, usize> {
        let ids = self.levels.iter().map(|level| level.id.as_str());
        ids.zip(0..).collect()
    }

    pub fn level_mut(&mut self, index: usize) -> &mut Level {
        Arc::make_mut(&mut Arc::make_mut(&mut self.levels)[index])
    }

    pub fn entry_mut(&mut self, index: usize) -> &mut Entry {
        Arc::make_mut(&mut Arc::make_mut(&mut self.entries)[index])
    }

    pub fn insert(&mut self, index: usize, (level, entry): (Arc<Level>, Arc<Entry>)) {
        Arc::make_mut(&mut self.levels).insert(index, level);
        Arc::make_mut(&mut self.entries).insert(index, entry);
    }

    pub fn remove(&mut self, index: usize) -> (Arc<Level>, Arc<Entry>) {
        let level = Arc::make_mut(&mut self.levels).remove(index);
        (level, Arc::make_mut(&mut self.entries).remove(index))
    }

    /// A siding or a depot's level that has become the first joins the main line.
    pub fn keep_first_on_main_line(&mut self) {
        if !self.levels[0].is_main() {
            let first = self.level_mut(0);
            (first.siding, first.depot) = (false, false);
        }
    }

    /// Takes `earlier`'s copy of each level that is written alike, so that a reading costs only what changed.
    pub fn share_with(&mut self, earlier: &Self) {
        let indices = earlier.indices_by_id();
        let levels = Arc::make_mut(&mut self.levels).iter_mut();
        for (level, entry) in levels.zip(Arc::make_mut(&mut self.entries)) {
            let Some(&index) = indices.get(level.id.as_str()) else {
                continue;
            };
            let (old_level, old) = (&earlier.levels[index], &earlier.entries[index]);
            if (&old.lead, &old.text, &old.trail) == (&entry.lead, &entry.text, &entry.trail)
                && old_level.is_written_like(level)
            {
                (*level, *entry) = (old_level.clone(), old.clone());
            }
        }
    }
}
