//! What replaying one try shows.

use serde::{Deserialize, Serialize};

use crate::railway::Direction;
use crate::score::Stars;

pub struct Trace {
    pub tried: Tried,
    /// Its first wasteful move, even if that was undone. The picture is from just before it.
    pub wrong_turn: Option<Spot>,
    /// Where it ended.
    pub stop: Spot,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tried {
    pub end: End,
    /// For the robot, the program's bytes.
    pub moves: u32,
    pub undos: u32,
    pub hints: u32,
    pub ms: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum End {
    /// There are no stars to tell if the solver has no minimum.
    Won(Option<Stars>),
    /// Out of energy, or a program that fails.
    Lost,
    /// Restarted, or left.
    Left,
    /// The step with this number, from 1, cannot be made.
    BadStep(usize, String),
    /// It is said to win, and does not.
    FalseWin,
}

impl End {
    pub fn is_won(&self) -> bool {
        matches!(self, Self::Won(_))
    }

    /// A try that is not counts for nothing.
    pub fn is_sound(&self) -> bool {
        !matches!(self, Self::BadStep(..) | Self::FalseWin)
    }
}

/// A place in play that some players came to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub players: usize,
    /// One way there, as a try writes it.
    pub moves: String,
    /// One for each of those moves.
    pub marks: Vec<Mark>,
    /// The board's rows, with spaces between their cells.
    pub picture: Vec<String>,
}

/// A piece that is about to move or, with no direction, where the robot's run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark {
    pub row: usize,
    pub column: usize,
    pub height: usize,
    pub width: usize,
    pub direction: Option<Direction>,
}

impl Mark {
    pub fn cell(row: usize, column: usize, direction: Option<Direction>) -> Self {
        Self {
            row,
            column,
            height: 1,
            width: 1,
            direction,
        }
    }
}
