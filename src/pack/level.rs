//! A level of any of the three puzzles.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::origin::Origin;
use super::railway_level::RailwayLevel;
use super::tokens::span_in;
use super::translated::Text;
use crate::{robot, slide};

#[derive(Clone, Debug)]
pub struct Level {
    pub id: String,
    pub name: Option<Text>,
    /// A sentence shown above the board.
    pub note: Option<Text>,
    /// A sentence shown after the win.
    pub idea: Option<Text>,
    /// It branches off the main level before it, so a pack's first level is never one.
    pub siding: bool,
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
            siding: false,
            content,
            origin: None,
        }
    }

    /// The bytes of its file's text that it was read from.
    pub fn span(&self) -> Option<Range<usize>> {
        Some(self.origin.as_ref()?.span.clone())
    }

    /// As [`Self::span`], for the value of one field.
    pub fn span_of(&self, field: &str) -> Option<Range<usize>> {
        let origin = self.origin.as_ref()?;
        Some(span_in(&origin.source.text, origin.record().get(field)?.0))
    }

    /// What may be translated, each with its field.
    pub(super) fn texts(&self) -> [(&'static str, Option<&Text>); 3] {
        [
            ("name", self.name.as_ref()),
            ("note", self.note.as_ref()),
            ("idea", self.idea.as_ref()),
        ]
    }

    /// A clone that has forgotten its file.
    pub(super) fn unplaced(&self) -> Self {
        Self {
            origin: None,
            ..self.clone()
        }
    }

    /// A clone to solve in a pass over a whole pack, which could not hold every board and solution.
    pub fn unshared(&self) -> Self {
        let mut level = self.clone();
        if let Content::Railway(railway) = &mut level.content {
            *railway = railway.unshared();
        }
        level
    }

    /// Equal, down to the spelling of the rows and the costs that change nothing.
    pub(super) fn is_written_like(&self, other: &Self) -> bool {
        let is_spelt_alike = match (&self.content, &other.content) {
            (Content::Railway(one), Content::Railway(other)) => {
                (one.spaced_rows(), one.written_costs())
                    == (other.spaced_rows(), other.written_costs())
            }
            _ => true,
        };
        is_spelt_alike && self == other
    }
}

/// Where a level stands in its file is no part of what it is.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        (&self.id, self.siding, self.texts(), &self.content)
            == (&other.id, other.siding, other.texts(), &other.content)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    /// A junction too: its board has tracks.
    Railway(RailwayLevel),
    Slide(slide::Puzzle),
    Robot(RobotLevel),
}

impl Content {
    /// Its kind, as a pack names it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Railway(level) if level.tracks().is_empty() => "Railway",
            Self::Railway(_) => "Junction",
            Self::Slide(_) => "Slide",
            Self::Robot(_) => "Robot",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RobotLevel {
    pub field: robot::Field,
    pub grey: robot::Grey,
    /// The par: a program this short earns every star.
    pub bytes: u32,
    pub solution: Option<String>,
}
