//! One rung of the ladder: what to draw, and the facts to say.

use serde::{Deserialize, Serialize};

use crate::railway::{Area, Column, Direction, Move, VehicleId};
use crate::score::Energy;

/// A nudge that lit more pieces than this would point at nothing.
pub(super) const MOST_LIT: usize = 6;

/// Every cost in it counts from the position that it was made for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The line or track to mark. A nudge's is the tempting one, not the answer.
    pub line: Column,
    /// The pieces to keep lit while the others dim. With none, nothing dims.
    pub lit: Vec<VehicleId>,
    pub fact: Fact,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// These moves are a direct stage that lets the marked train go. With `is_any_way`, no other way of letting it
    /// go next does better.
    Tempting {
        moves: Vec<Move>,
        is_any_way: bool,
        downfall: Downfall,
    },
    /// No train can go until some vehicle has gone both ways.
    NoDirectStage,
    /// Every best solution does this with the piece, and one does it at this place.
    Landmark {
        piece: VehicleId,
        place: Area,
        deed: Deed,
    },
    /// Nothing has won, at any price, since `step`. Taking back `moves_back` leaves a win that can be afforded.
    DeadEnd {
        shut: Option<Shut>,
        moves_before: usize,
        step: Move,
        moves_kept: usize,
        moves_back: usize,
    },
}

/// What follows a station's tempting stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Downfall {
    /// A win costs at least this much more than it need.
    Dearer(Energy),
    Fatal(Option<Shut>),
}

/// Why a station can no longer be won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shut {
    /// The piece can never leave this train's way.
    In { piece: VehicleId, track: Column },
    /// These pieces can never all be off this train's way.
    Out {
        pieces: Vec<VehicleId>,
        track: Column,
    },
    /// These pieces cannot make way for every train, in any order.
    NoOrder { pieces: Vec<VehicleId> },
    /// It could be won if this train waited for the player's word.
    TooSoon { track: Column },
}

impl Shut {
    pub fn track(&self) -> Option<Column> {
        match *self {
            Self::In { track, .. } | Self::Out { track, .. } | Self::TooSoon { track } => {
                Some(track)
            }
            Self::NoOrder { .. } => None,
        }
    }
}

/// What a landmark's piece does. "The train" is the marked one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    /// It gets onto the way of this waiting train before the train goes.
    Holds(Column),
    /// It gets to the place, and from there goes back this way.
    TurnsBack(Direction),
    /// It takes steps this way, and others the opposite way.
    GoesBothWays(Direction),
    /// It is on this side of the track when the train goes.
    StandsAside(Direction),
    /// It moves onto the track after the train has gone.
    Follows,
    /// The train goes before this one, whatever the piece does.
    Precedes(Column),
    /// It is at the place when the train goes.
    StandsThere,
}

/// What is wrong with the tempting line or train. A cost or total of `None` is no way to win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Room {
    /// This many vehicles, each for one blocker.
    MadeBy(usize),
    /// One step makes room for this many blockers.
    SharedBy(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The step lets the marked train go.
    LetsGo,
    /// The piece is on its way to being all that keeps this train waiting.
    KeepsWaiting(Column),
    /// The step comes before the marked train goes.
    CannotWait,
}

impl Hint {
    pub fn is_nudge(&self) -> bool {
        matches!(
            self.fact,
            Fact::Nudge { .. } | Fact::Tempting { .. } | Fact::NoDirectStage
        )
    }

    /// How many moves to keep, if the hint offers to take the others back.
    pub fn go_back(&self) -> Option<usize> {
        match self.fact {
            Fact::DeadEnd { moves_kept, .. } => Some(moves_kept),
            _ => None,
        }
    }

    /// The move to make, on the last rung.
    pub fn step(&self) -> Option<Move> {
        match self.fact {
            Fact::Move { step, .. } => Some(step),
            _ => None,
        }
    }
}
