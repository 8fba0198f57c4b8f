//! What a search has found, and what it has ruled out.

use super::family::Family;
use crate::robot::field::{Field, Grey};
use crate::robot::program::Program;
use crate::robot::run::run;

/// A length is skimmed once every program of it has had this many steps to gain each pad.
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
    pub coverage: [Coverage; Family::ALL.len()],
}

impl Findings {
    /// Whether that family holds nothing shorter than the best program.
    pub fn is_shortest_in(&self, family: Family) -> bool {
        let bytes = self.best.as_ref().map_or(u32::MAX, |best| best.bytes);
        (self.coverage.iter()).any(|of| of.family == family && of.exhausted + 1 >= bytes)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no walk presses every white pad: walls or grey pads are in the way")]
pub struct Unreachable;
