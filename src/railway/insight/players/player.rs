//! Simulated players, and how one fares on a level.

use serde::{Deserialize, Serialize};

use crate::railway::Column;
use crate::score::Energy;

/// Each follows one rule and nothing else. They stand in order of skill, for lines and then for junctions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Player {
    /// Takes the line with fewest occupied cells.
    CountsCells,
    /// Takes the line whose blockers' step costs add up to least.
    AddsCosts,
    /// Prices each blocker's cheaper way off, with all that must make room for it, and adds those up.
    PricesAlone,
    /// Pays once for a move that serves two, but still sends each blocker its cheaper way.
    SeesSharedMoves,
    /// Always clears the cheapest waiting track, in a cheapest way.
    CheapestFirst,
    /// Picks the best order, and clears each track in a cheapest way.
    BestOrder,
    /// Does what is cheapest for the next two trains together, and thinks again after the first.
    LooksAhead,
}

impl Player {
    pub fn name(self) -> &'static str {
        match self {
            Self::CountsCells => "counts-cells",
            Self::AddsCosts => "adds-costs",
            Self::PricesAlone => "prices-alone",
            Self::SeesSharedMoves => "sees-shared-moves",
            Self::CheapestFirst => "cheapest-first",
            Self::BestOrder => "best-order",
            Self::LooksAhead => "looks-ahead",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub player: Player,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It reaches the minimum: on a junction, if it is lucky in its ties.
    Solves,
    /// Its rule leaves a tie, which can be broken well or with this mistake.
    Guesses(Mistake),
    /// It misses the minimum however ties are broken, at best with this mistake.
    Fails(Mistake),
    /// There were too many ways to try.
    Unknown,
}

impl Verdict {
    pub fn mistake(&self) -> Option<&Mistake> {
        match self {
            Self::Guesses(mistake) | Self::Fails(mistake) => Some(mistake),
            Self::Solves | Self::Unknown => None,
        }
    }
}

/// Where a player first goes wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub slip: Slip,
    /// The line or track that it was clearing.
    pub line: Column,
    /// What it pays for the whole level. `None` if it does not win.
    pub total: Option<Energy>,
    pub minimum: Energy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slip {
    /// The line is not a best one.
    WrongLine,
    /// The line is a best one, but only if some blocker goes its dearer way.
    CheaperWays,
    /// After this many trains, no best solution lets this one go next.
    WrongTrain { after: usize },
    /// After this many trains this one may go next, but not the way that the player sends it.
    WrongWay { after: usize },
}
