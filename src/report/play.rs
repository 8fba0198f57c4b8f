//! One player's tries at one board, as the journal and a report both hold them.

use serde::{Deserialize, Serialize};

/// Stands among the moves for taking the last one back.
pub const UNDO: &str = "undo";
pub const SEPARATOR: &str = ", ";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    pub pack: String,
    pub level: String,
    /// Its code, or a robot's field.
    pub board: String,
    /// How many tries are left out, after the first.
    pub dropped: u32,
    pub tries: Vec<Try>,
}

/// From the start to a win or a restart. For the robot, one program.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Try {
    pub moves: String,
    pub hints: u32,
    /// How long the player looked before anything happened.
    pub first_ms: u32,
    pub ms: u32,
    pub won: bool,
}

/// The moves and undos of a try.
pub fn steps(moves: &str) -> impl Iterator<Item = &str> {
    let steps = moves.split(',').map(str::trim);
    steps.filter(|step| !step.is_empty())
}

pub fn joined(steps: impl IntoIterator<Item: AsRef<str>>) -> String {
    let steps = Vec::from_iter(steps);
    Vec::from_iter(steps.iter().map(AsRef::as_ref)).join(SEPARATOR)
}

impl Played {
    pub fn is_same_board(&self, other: &Self) -> bool {
        self.board == other.board && self.level == other.level && self.pack == other.pack
    }

    /// Whether this is `earlier`, perhaps with more play since.
    ///
    /// Nothing names the player. But a first try only ever grows, and two people do not make their first move in the
    /// same millisecond and then play alike.
    pub fn continues(&self, earlier: &Self) -> bool {
        let (Some(ours), Some(theirs)) = (self.tries.first(), earlier.tries.first()) else {
            return false;
        };
        let has_grown = || {
            ours.first_ms == theirs.first_ms
                && ours.ms >= theirs.ms
                && ours.moves.starts_with(&theirs.moves)
        };
        let was_over = theirs.won || earlier.tries.len() > 1;
        self.extent() >= earlier.extent() && (ours == theirs || !was_over && has_grown())
    }

    /// It grows with all play.
    pub(super) fn extent(&self) -> impl Ord + use<> {
        let last = (self.tries.last()).map(|it| (it.ms, it.moves.len(), it.hints, it.won));
        (u64::from(self.dropped) + self.tries.len() as u64, last)
    }

    /// Roughly its bytes in a file.
    pub(super) fn weight(&self) -> usize {
        const FRAME: usize = 80;
        let tries = self.tries.iter().map(|it| it.moves.len() + FRAME);
        self.pack.len() + self.level.len() + self.board.len() + 2 * FRAME + tries.sum::<usize>()
    }
}
