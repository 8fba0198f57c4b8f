//! A train, and the rows that it runs over and stands on.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::grid::{Column, Direction};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Heading {
    #[default]
    Up,
    Down,
}

impl Heading {
    pub fn direction(self) -> Direction {
        match self {
            Self::Up => Direction::Up,
            Self::Down => Direction::Down,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }
}

/// An end of a train's run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    From,
    To,
}

impl End {
    /// Its field in a pack.
    pub fn name(self) -> &'static str {
        ["from", "to"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Train {
    pub track: Column,
    pub heading: Heading,
    /// The cells that it covers while it stands.
    pub length: usize,
    /// The row of its front at the start. Without one it waits off the board.
    pub from: Option<usize>,
    /// The row of its front once it has gone. Without one it leaves the board.
    pub to: Option<usize>,
}

impl Train {
    /// One that crosses the whole board and never stands on it, as a junction's do.
    pub fn new(track: Column) -> Self {
        Self {
            track,
            heading: Heading::Up,
            length: 2,
            from: None,
            to: None,
        }
    }

    pub fn front(&self, end: End) -> Option<usize> {
        [self.from, self.to][end as usize]
    }

    /// The rows that its front may stand on, with all of it on a board this high.
    pub(super) fn fronts(&self, height: usize) -> Range<usize> {
        match self.heading {
            Heading::Up => 0..(height + 1).saturating_sub(self.length),
            Heading::Down => self.length.saturating_sub(1)..height,
        }
    }

    pub(in crate::railway) fn rows_at(&self, end: End) -> Option<Range<usize>> {
        let front = self.front(end)?;
        Some(match self.heading {
            Heading::Up => front..front + self.length,
            Heading::Down => front + 1 - self.length..front + 1,
        })
    }

    pub(super) fn way_rows(&self, height: usize) -> Range<usize> {
        let below = |row: usize| row + 1;
        match self.heading {
            Heading::Up => self.to.unwrap_or(0)..self.from.unwrap_or(height),
            Heading::Down => self.from.map_or(0, below)..self.to.map_or(height, below),
        }
    }
}
