//! The pack being edited, the level at hand, and the history of changes.

use std::mem;

use bevy::prelude::*;

use super::field::Field;
use crate::game::level::theme;
use crate::pack::{Change, Content, Document, EditError, Level, RailwayLevel};
use crate::railway::Board;
use crate::robot::SIDE;

/// It lasts from opening a pack until leaving it, through any number of trials.
#[derive(Resource)]
pub struct Session {
    document: Document,
    index: usize,
    past: Vec<HistoryEntry>,
    future: Vec<HistoryEntry>,
    gesture: Option<Gesture>,
    /// Whether the gesture has a step in `past` yet.
    is_recorded: bool,
}

/// Many small changes that are undone as one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Stroke,
    Typing(Field),
}

struct HistoryEntry {
    /// The document on the far side of this step.
    other: Document,
    /// The level at hand before it and after it.
    indices: [usize; 2],
}

impl Session {
    pub fn new(document: Document, index: usize) -> Self {
        Self {
            index: index.min(document.levels().len() - 1),
            document,
            past: Vec::new(),
            future: Vec::new(),
            gesture: None,
            is_recorded: false,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn count(&self) -> usize {
        self.document.levels().len()
    }

    pub fn level(&self) -> &Level {
        &self.document.levels()[self.index]
    }

    pub fn content(&self) -> &Content {
        &self.level().content
    }

    /// The rows and columns of the level at hand.
    pub fn size(&self) -> (usize, usize) {
        match self.content() {
            Content::Railway(railway) => (railway.board().height(), railway.board().width()),
            Content::Slide(yard) => (yard.board().height(), yard.board().width()),
            Content::Robot(_) => (SIDE, SIDE),
        }
    }

    pub fn theme(&self) -> &'static str {
        theme(self.document.head().theme.as_deref(), self.content())
    }

    /// Absent on a slide or robot level.
    pub fn board(&self) -> Option<&Board> {
        match &self.level().content {
            Content::Railway(railway) => Some(railway.board()),
            _ => None,
        }
    }

    pub fn select(&mut self, index: usize) {
        self.index = index.min(self.count() - 1);
        self.end_gesture();
    }

    /// One step of the history, unless it fails or changes nothing. `change` may pick another level.
    pub fn change(
        &mut self,
        change: impl FnOnce(&mut Document, &mut usize) -> Result<(), EditError>,
    ) -> Result<(), EditError> {
        self.end_gesture();
        let (mut document, mut index) = (self.document.clone(), self.index);
        change(&mut document, &mut index)?;
        self.record(document, index);
        Ok(())
    }

    /// A step even if the levels are the same, since the comments may not be.
    pub fn replace(&mut self, document: Document, index: usize) {
        self.end_gesture();
        self.step_to(document, index);
    }

    pub fn set_board(&mut self, board: Board) {
        self.set_content(Content::Railway(RailwayLevel::new(board)));
    }

    pub fn set_content(&mut self, content: Content) {
        self.end_gesture();
        self.record(self.with_content(content), self.index);
    }

    /// The puzzle as the stroke under way has left it so far.
    pub fn stroke(&mut self, content: Content) {
        self.rewind(Gesture::Stroke);
        self.is_recorded = self.record(self.with_content(content), self.index);
    }

    /// Words that are refused leave the field as it was before the typing began.
    pub fn type_in(&mut self, field: Field, words: &str) -> Result<(), EditError> {
        self.rewind(Gesture::Typing(field));
        let mut document = self.document.clone();
        field.write(&mut document, self.index, words)?;
        self.is_recorded = self.record(document, self.index);
        Ok(())
    }

    pub fn gesture(&self) -> Option<Gesture> {
        self.gesture
    }

    pub fn end_gesture(&mut self) {
        (self.gesture, self.is_recorded) = (None, false);
    }

    /// Takes back what the gesture has done so far, or begins it.
    pub fn rewind(&mut self, gesture: Gesture) {
        let is_under_way = self.gesture.replace(gesture) == Some(gesture);
        if mem::take(&mut self.is_recorded)
            && is_under_way
            && let Some(step) = self.past.pop()
        {
            self.document = step.other;
        }
    }

    fn with_content(&self, content: Content) -> Document {
        let mut document = self.document.clone();
        document.set_content(self.index, content);
        document
    }

    fn record(&mut self, document: Document, index: usize) -> bool {
        let is_new = document != self.document;
        if is_new {
            self.step_to(document, index);
        }
        is_new
    }

    fn step_to(&mut self, document: Document, index: usize) {
        let before = self.index;
        self.index = index.min(document.levels().len() - 1);
        let (other, indices) = (self.swap(document), [before, self.index]);
        self.past.push(HistoryEntry { other, indices });
        self.future.clear();
    }

    /// Gives a clone, which is without the original's rendering of the whole pack.
    fn swap(&mut self, document: Document) -> Document {
        mem::replace(&mut self.document, document).clone()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Gives what was undone.
    pub fn undo(&mut self) -> Option<Change> {
        let step = self.past.pop()?;
        let change = self.document.change_since(&step.other);
        let step = self.cross(step, &change, 0);
        self.future.push(step);
        Some(change)
    }

    pub fn redo(&mut self) -> Option<Change> {
        let step = self.future.pop()?;
        let change = step.other.change_since(&self.document);
        let step = self.cross(step, &change, 1);
        self.past.push(step);
        Some(change)
    }

    fn cross(
        &mut self,
        HistoryEntry { other, indices }: HistoryEntry,
        change: &Change,
        side: usize,
    ) -> HistoryEntry {
        let other = self.swap(other);
        // Another program's change need not be to the level that was at hand.
        let changed = change.indices.filter(|_| change.from_disk);
        self.select(changed.unwrap_or(indices)[side]);
        HistoryEntry { other, indices }
    }
}
