//! What it costs to win from a position, and by which moves.

use serde::{Deserialize, Serialize};

use crate::railway::Move;
use crate::score::Energy;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// No win costs less.
    Win { cost: Energy, moves: Vec<Move> },
    #[default]
    Unwinnable,
    /// A search came to the end of its fixed amount of work.
    GaveUp,
}

impl Answer {
    pub fn cost(&self) -> Option<Energy> {
        match *self {
            Self::Win { cost, .. } => Some(cost),
            _ => None,
        }
    }

    pub fn moves(&self) -> &[Move] {
        match self {
            Self::Win { moves, .. } => moves,
            _ => &[],
        }
    }
}
