//! What stops a search short of an answer.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error("No solution")]
    NoSolution,
    #[error("Out of time")]
    OutOfTime,
    /// From A* alone.
    #[error("Out of memory")]
    OutOfMemory,
    /// The heuristic is not defined for the goal.
    #[error("n/a")]
    NotApplicable,
}

#[derive(Clone, Copy, Debug)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    pub const NEVER: Self = Self(None);

    pub fn after(limit: Option<Duration>) -> Self {
        Self(limit.and_then(|limit| Instant::now().checked_add(limit)))
    }

    pub fn check(self) -> Result<(), Unsolved> {
        match self.0 {
            Some(end) if Instant::now() >= end => Err(Unsolved::OutOfTime),
            _ => Ok(()),
        }
    }
}
