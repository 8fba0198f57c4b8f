//! What stops a search short of an answer.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Unsolved {
    #[error("No solution")]
    NoSolution,
    #[error("Out of time")]
    OutOfTime,
    #[error("Cancelled")]
    Cancelled,
    /// From A* alone.
    #[error("Out of memory")]
    OutOfMemory,
    /// The heuristic is not defined for the goal.
    #[error("n/a")]
    NotApplicable,
}

/// The time since any fixed moment.
pub type Clock = dyn Fn() -> Duration + Send + Sync;
/// Whether the caller has given up waiting.
pub type Cancellation = dyn Fn() -> bool + Send + Sync;

#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    pub clock: &'a Clock,
    pub end: Option<Duration>,
    pub is_cancelled: &'a Cancellation,
}

impl Deadline<'_> {
    pub const NEVER: Self = Self {
        clock: &|| Duration::ZERO,
        end: None,
        is_cancelled: &|| false,
    };

    pub fn check(self) -> Result<(), Unsolved> {
        match self.end {
            _ if (self.is_cancelled)() => Err(Unsolved::Cancelled),
            Some(end) if (self.clock)() >= end => Err(Unsolved::OutOfTime),
            _ => Ok(()),
        }
    }
}
