//! One rung of the ladder: what to draw, and the facts to say.

use crate::railway::{Column, Move, VehicleId};
use crate::score::Energy;

/// A nudge that lit more pieces than this would point at nothing.
pub(super) const MOST_LIT: usize = 6;

/// Every cost in it counts from the position that it was made for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The line or track to mark. A nudge's is the tempting one, not the answer.
    pub line: Column,
    /// The pieces to keep lit while the others dim. With none, nothing dims.
    pub lit: Vec<VehicleId>,
    pub fact: Fact,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Nudge {
        trap: Trap,
        minimum: Energy,
    },
    BestLine {
        cost: Energy,
        room: Room,
    },
    /// `needs_more` if every cheapest way to clear its track misses the minimum.
    NextTrain {
        needs_more: bool,
        is_last: bool,
    },
    Move {
        step: Move,
        purpose: Purpose,
    },
}

/// What is wrong with the tempting line or train. A cost or total of `None` is no way to win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trap {
    /// The lit pieces are the line's reason, and it costs this among them alone.
    DearLine { cost: Option<Energy> },
    /// These moves, of the lit pieces, are a cheapest way to clear the track. With this train first, whichever
    /// way it goes, the level costs `total` at least.
    WrongTrain {
        moves: Vec<Move>,
        /// The waiting track whose cost the moves raise most.
        hinders: Option<Column>,
        cost: Energy,
        total: Option<Energy>,
    },
    /// These moves, of the lit pieces, are a cheapest way to clear the track. The level then costs `total`.
    CheapWay {
        moves: Vec<Move>,
        /// The first wasteful one.
        culprit: Move,
        cost: Energy,
        total: Option<Energy>,
    },
}

/// What a best solution moves besides the blockers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    /// This many vehicles, each for one blocker.
    MadeBy(usize),
    /// One step makes room for this many blockers.
    SharedBy(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A blocker leaves, and is off the line after this many steps.
    Leaves { steps: usize },
    /// A blocker leaves, and has no way off on the other side.
    OnlyWay,
    /// A blocker leaves for `price`. The other way is no longer, but with the room it needs costs `other`.
    CheaperWay { price: Energy, other: Energy },
    /// These blockers need the step. With `is_dearer`, that side is the dearer one for some of them alone.
    MakesRoom {
        blockers: Vec<VehicleId>,
        is_dearer: bool,
    },
    /// A blocker leaves so as not to end on this other waiting track, as it would on the other side.
    KeepsOff(Column),
    /// The step is no part of a cheapest way to clear the marked track, and makes this other one cheaper.
    Helps(Column),
    /// The step is no part of a cheapest way to clear the marked track, and pays for itself later.
    PaysLater,
}

impl Hint {
    pub fn is_nudge(&self) -> bool {
        matches!(self.fact, Fact::Nudge { .. })
    }

    /// The move to make, on the last rung.
    pub fn step(&self) -> Option<Move> {
        match self.fact {
            Fact::Move { step, .. } => Some(step),
            _ => None,
        }
    }
}
