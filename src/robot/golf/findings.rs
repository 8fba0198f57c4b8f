//! What a search has found, and what it has ruled out.

use super::family::Family;
use crate::robot::field::{Field, Grey};
use crate::robot::program::Program;
use crate::robot::run::run;

/// The hastiest exhaustive search gives a run up after this many steps without gaining a pad.
pub const SKIM_PATIENCE: u32 = 200;

/// A program that the interpreter has run to a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub source: String,
    pub bytes: u32,
}

impl Solution {
    pub(super) fn checked(source: String, field: &Field, grey: Grey) -> Option<Self> {
        let program = Program::parse(&source).ok()?;
        let bytes = program.bytes();
        run(field, grey, &program)
            .is_solved()
            .then_some(Self { source, bytes })
    }
}

/// How far the search has come through one family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coverage {
    pub family: Family,
    /// Every program up to this length is ruled out.
    pub exhausted: u32,
    /// Up to this length, so is every program that never takes [`SKIM_PATIENCE`] steps to gain a pad.
    pub skimmed: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    pub best: Option<Solution>,
    pub coverage: [Coverage; 4],
}

impl Findings {
    /// Whether that family holds nothing shorter than the best program.
    pub fn is_shortest_in(&self, family: Family) -> bool {
        let exhausted = self.coverage[family as usize].exhausted;
        (self.best.as_ref()).is_some_and(|best| exhausted + 1 >= best.bytes)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no walk presses every white pad: walls or grey pads are in the way")]
pub struct Unreachable;
