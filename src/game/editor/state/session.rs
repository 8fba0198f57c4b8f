//! The pack being edited, the level at hand, and the history of changes.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::mem;

use bevy::prelude::*;

use super::field::Field;
use crate::game::editor::puzzles::{Draft, draft_of};
use crate::game::ui::when;
use crate::language::{ENGLISH, Language};
use crate::pack::Country;
use crate::pack::{Change, Content, Document, EditError, Level};
use crate::railway::Board;

/// It lasts from opening a pack until leaving it, through any number of test runs.
#[derive(Resource)]
pub struct Session {
    document: Document,
    index: usize,
    past: Vec<Step>,
    future: Vec<Step>,
    gesture: Option<Gesture>,
    /// Whether the gesture under way has changed anything yet. If so, it is the last step in `past`.
    is_recorded: bool,
    /// Those that texts have fields for. One stays when its last text is erased, so that no field goes while typed in.
    languages: BTreeSet<String>,
}

/// Many small changes that are undone as one.
#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Stroke,
    Typing(Field),
}

struct Step {
    /// The document that undoing the step brings back or, once it is undone, that redoing it does.
    other: Document,
    /// The index of the level at hand before the step, and after it.
    indices: [usize; 2],
}

/// A run condition: the level at hand has another puzzle.
pub fn puzzle_changed() -> impl Fn(Option<Res<Session>>, Local<Option<Content>>) -> bool {
    when(|session: &Session| session.content().clone())
}

impl Session {
    pub fn new(document: Document, index: usize) -> Self {
        let spoken = Language::all().iter().map(|it| it.code().to_owned());
        let written = document.languages().into_iter().map(String::from);
        Self {
            index: index.min(document.levels().len() - 1),
            languages: spoken.chain(written).collect(),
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

    pub fn draft(&self) -> &dyn Draft {
        draft_of(self.content())
    }

    pub fn country(&self) -> Country {
        (self.document.head()).country(&self.document.path(), self.content())
    }

    /// Only railway levels have one.
    pub fn board(&self) -> Option<&Board> {
        Some(self.content().railway()?.board())
    }

    /// English first.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        const MOST: usize = 40;
        let others = self.languages.iter().filter(|&code| code != ENGLISH);
        [ENGLISH]
            .into_iter()
            .chain(others.map(String::as_str))
            .take(MOST)
    }

    pub fn add_language(&mut self, code: String) {
        self.languages.insert(code);
    }

    /// With all its texts, as one step.
    pub fn remove_language(&mut self, code: &str) {
        let Ok(()) = self.change(|document, _| {
            document.remove_language(code);
            Ok::<_, Infallible>(())
        });
        self.languages.remove(code);
    }

    pub fn select(&mut self, index: usize) {
        self.index = index.min(self.count() - 1);
        self.end_gesture();
    }

    /// One step of the history, unless it fails or changes nothing. `change` may pick another level.
    pub fn change<T, E>(
        &mut self,
        change: impl FnOnce(&mut Document, &mut usize) -> Result<T, E>,
    ) -> Result<T, E> {
        self.end_gesture();
        let (mut document, mut index) = (self.document.clone(), self.index);
        let outcome = change(&mut document, &mut index)?;
        self.record(document, index);
        Ok(outcome)
    }

    /// One step, even if no level has changed: the file's comments may have.
    pub fn replace(&mut self, document: Document, index: usize) {
        self.end_gesture();
        let before = mem::replace(&mut self.index, index.min(document.levels().len() - 1));
        let (other, indices) = (self.swap(document), [before, self.index]);
        self.past.push(Step { other, indices });
        self.future.clear();
    }

    pub fn set_content(&mut self, content: Content) {
        self.end_gesture();
        self.stroke(content);
        self.end_gesture();
    }

    /// Puts this puzzle in place of what the stroke under way had made so far.
    pub fn stroke(&mut self, content: Content) {
        self.rewind(Gesture::Stroke);
        let mut document = self.document.clone();
        document.set_content(self.index, content);
        self.record(document, self.index);
    }

    /// Words that are refused leave the field as it was before the typing began.
    pub fn type_in(&mut self, field: &Field, words: &str) -> Result<(), EditError> {
        self.rewind(Gesture::Typing(field.clone()));
        let mut document = self.document.clone();
        field.write(&mut document, self.index, words)?;
        self.record(document, self.index);
        Ok(())
    }

    pub fn gesture(&self) -> Option<&Gesture> {
        self.gesture.as_ref()
    }

    pub fn end_gesture(&mut self) {
        (self.gesture, self.is_recorded) = (None, false);
    }

    /// Begins a gesture. If that one is under way already, what it has done so far is taken back.
    pub fn rewind(&mut self, gesture: Gesture) {
        let is_under_way = self.gesture.replace(gesture.clone()) == Some(gesture);
        if mem::take(&mut self.is_recorded)
            && is_under_way
            && let Some(step) = self.past.pop()
        {
            self.document = step.other;
        }
    }

    /// Makes a step of it if it differs, and keeps any gesture going.
    fn record(&mut self, document: Document, index: usize) {
        if document != self.document {
            let gesture = self.gesture.take();
            self.replace(document, index);
            (self.is_recorded, self.gesture) = (gesture.is_some(), gesture);
        }
    }

    /// Gives the old document as a clone, because a clone drops the cached text, which would fill the history.
    fn swap(&mut self, document: Document) -> Document {
        (self.languages).extend(document.languages().into_iter().map(String::from));
        mem::replace(&mut self.document, document).clone()
    }

    /// Whether there is anything to undo, and to redo.
    pub fn has_steps(&self) -> [bool; 2] {
        [!self.past.is_empty(), !self.future.is_empty()]
    }

    /// Undoes a step, or redoes one, and goes to its level. Gives what that step had changed.
    pub fn retrace(&mut self, redoes: bool) -> Option<Change> {
        let Step { other, indices } = [&mut self.past, &mut self.future][redoes as usize].pop()?;
        let change = match redoes {
            true => other.change_since(&self.document),
            false => self.document.change_since(&other),
        };
        let other = self.swap(other);
        // Another program may have changed a level other than the one that was at hand.
        let changed = change.indices.filter(|_| change.from_disk);
        self.select(changed.unwrap_or(indices)[redoes as usize]);
        [&mut self.future, &mut self.past][redoes as usize].push(Step { other, indices });
        Some(change)
    }
}
