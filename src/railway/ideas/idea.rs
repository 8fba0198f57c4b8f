//! An idea, and the ideas of a level.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::case::{Case, Miss, Verdict, WIDELY, require};
use super::table::{IDEAS, Row};
use crate::railway::{Board, FULL_WORK, Goal, VehicleId};

const MOST_ACTORS: usize = 3;

/// Something that a player has to notice. It is serialised as its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Idea(u8);

impl Idea {
    /// Railways', junctions' and stations', each from the simplest.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (0..IDEAS.len() as u8).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|idea| idea.name() == name)
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The kind of level that can need it.
    pub fn goal(self) -> Goal {
        self.row().goal
    }

    /// A tiny level that needs it.
    pub fn example(self) -> Board {
        Board::from_code(self.row().example).expect("a test reads every example")
    }

    /// Whether no best solution does without it. `None` if that is too much work to tell.
    pub fn is_needed_by(self, level: &Board) -> Option<bool> {
        match self.verdict(level, FULL_WORK) {
            Err(Miss::TooMuchWork) => None,
            verdict => Some(verdict.is_ok()),
        }
    }

    /// The one to three pieces that it speaks of, on a level that needs it.
    pub fn actors(self, level: &Board) -> Vec<VehicleId> {
        let mut actors = Vec::new();
        for actor in self.verdict(level, FULL_WORK).unwrap_or_default() {
            if actors.len() < MOST_ACTORS && !actors.contains(&actor) {
                actors.push(actor);
            }
        }
        actors
    }

    pub(super) fn verdict(self, level: &Board, work: usize) -> Verdict {
        require(level.goal() == self.goal(), WIDELY)?;
        (self.row().test)(&Case::new(level, work)?)
    }

    pub(super) fn row(self) -> &'static Row {
        &IDEAS[usize::from(self.0)]
    }
}

/// The ideas that a level is known to need, the most telling first.
pub fn ideas_of(level: &Board) -> Vec<Idea> {
    let Ok(case) = Case::new(level, FULL_WORK) else {
        return Vec::new();
    };
    let is_needed = |idea: &Idea| idea.goal() == level.goal() && (idea.row().test)(&case).is_ok();
    Idea::all().rev().filter(is_needed).collect()
}

impl fmt::Debug for Idea {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl From<Idea> for &str {
    fn from(idea: Idea) -> Self {
        idea.name()
    }
}

impl TryFrom<String> for Idea {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name).ok_or_else(|| format!("there is no idea called {name:?}"))
    }
}
