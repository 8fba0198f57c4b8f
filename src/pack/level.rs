//! A level of any kind.

use std::ops::Range;

use super::finding::Finding;
use super::puzzles::Content;
use super::syntax::{self, Comment, Fields, Origin, Record, Remark, field, span_in};
use super::translated::Text;

#[derive(Clone, Debug)]
pub struct Level {
    pub id: String,
    pub name: Option<Text>,
    /// A sentence shown above the board.
    pub note: Option<Text>,
    /// A sentence shown after the win.
    pub idea: Option<Text>,
    /// The name of the idea that the level is there for.
    pub teaches: Option<String>,
    /// It branches off the main level before it.
    pub siding: bool,
    /// It is off the line, in its country's depot. It is then no siding.
    pub depot: bool,
    pub content: Content,
    pub(super) origin: Option<Origin>,
}

impl Level {
    pub fn new(id: impl Into<String>, content: Content) -> Self {
        Self {
            id: id.into(),
            name: None,
            note: None,
            idea: None,
            teaches: None,
            siding: false,
            depot: false,
            content,
            origin: None,
        }
    }

    /// A pack's first level always is.
    pub fn is_main(&self) -> bool {
        !self.siding && !self.depot
    }

    /// The bytes of its file's text that it was read from.
    pub fn span(&self) -> Option<Range<usize>> {
        Some(self.origin.as_ref()?.span.clone())
    }

    /// As [`Self::span`], for the value of one field.
    pub fn span_of(&self, field: &str) -> Option<Range<usize>> {
        let origin = self.origin.as_ref()?;
        let value = Record::of(origin.text()).get(field)?;
        Some(span_in(&origin.source.text, value.0))
    }

    /// The remark as this level's, placed in its file if it has one.
    pub(super) fn finding(&self, remark: Remark) -> Finding {
        let finding = match &self.origin {
            Some(origin) => origin.place(remark),
            None => remark.finding,
        };
        let level = Some(self.id.clone());
        Finding { level, ..finding }
    }

    /// What may be translated, each with its field.
    pub(super) fn texts(&self) -> [(&'static str, Option<&Text>); 3] {
        [
            ("name", self.name.as_ref()),
            ("note", self.note.as_ref()),
            ("idea", self.idea.as_ref()),
        ]
    }

    /// A clone to solve in a pass over a whole pack, which could not hold every board and solution.
    pub fn unshared(&self) -> Self {
        let mut level = self.clone();
        if let Content::Railway(railway) = &mut level.content {
            *railway = railway.unshared();
        }
        level
    }

    /// The fields that a level of any kind has.
    fn common_fields(&self) -> Fields {
        let mut fields = vec![syntax::string_field("id", Some(&self.id))];
        fields.extend((self.texts()).map(|(name, text)| syntax::text_field(name, text)));
        fields.extend([
            syntax::string_field("teaches", self.teaches.as_ref()),
            field("siding", self.siding.then_some(true)),
            field("depot", self.depot.then_some(true)),
        ]);
        fields
    }

    pub(super) fn fields(&self) -> Fields {
        [self.common_fields(), self.content.fields()].concat()
    }

    pub(super) fn to_ron(&self, comments: &[Comment]) -> String {
        self.content.kind().name().to_owned() + &syntax::record(&self.fields(), comments, 2)
    }

    /// Equal, down to the spelling of the rows and the costs that change nothing.
    pub(super) fn is_written_like(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.fields() == other.fields()
    }
}

/// Where a level stands in its file is no part of what it is.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.content == other.content && self.common_fields() == other.common_fields()
    }
}
