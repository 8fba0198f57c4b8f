//! The search for a field's shortest program.
//!
//! A program is written while it runs: the run stops at the first part that is still a hole, and the search
//! tries everything that fits there. So one step on a grey pad discards every program that begins that way.

mod draft;
mod ledger;
mod machine;
mod schedule;
mod search;
mod walk;

use std::fmt;
use std::ops::ControlFlow;
use std::time::Duration;

use super::{Field, Grey, Program, run};

/// The hastiest search gives a run up after this many steps without gaining a pad.
pub const SKIM_PATIENCE: u32 = 200;

/// A kind of program, by the parameters that it uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Plain,
    OneParameter,
    SeveralParameters,
    Numbers,
}

impl Family {
    pub const ALL: [Self; 4] = [
        Self::Plain,
        Self::OneParameter,
        Self::SeveralParameters,
        Self::Numbers,
    ];
}

impl fmt::Display for Family {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Plain => "without parameters",
            Self::OneParameter => "with one command parameter",
            Self::SeveralParameters => "with several command parameters (up to 3 a procedure)",
            Self::Numbers => {
                "with numbers (passed on as N, N-1, N-2 or N+1; up to 3 parameters a procedure)"
            }
        })
    }
}

/// A program that the interpreter has run to a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub source: String,
    pub bytes: u32,
}

impl Solution {
    fn checked(source: String, field: &Field, grey: Grey) -> Option<Self> {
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

/// Searches on all cores, until nothing shorter is left to try, the time is up or `on_progress` breaks.
///
/// `on_progress` hears of each better program and each finished length, and a few times a second besides.
pub fn golf(
    field: &Field,
    grey: Grey,
    time: Duration,
    on_progress: &(dyn Fn(&Findings) -> ControlFlow<()> + Sync),
) -> Result<Findings, Unreachable> {
    let walk = walk::program(field, grey).ok_or(Unreachable)?;
    let first = Solution::checked(walk, field, grey);
    let ground = machine::Ground::new(field, grey);
    Ok(schedule::search(&ground, first, time, on_progress))
}

/// The name of the procedure with this index, which skips the three commands.
fn procedure_name(index: usize) -> Option<char> {
    ('a'..='z')
        .filter(|&letter| super::Command::from_letter(letter).is_none())
        .nth(index)
}

#[cfg(test)]
mod tests;
