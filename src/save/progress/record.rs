//! The best that the player has done on a level.

use serde::{Deserialize, Serialize};

use crate::score::Stars;

/// The best win of a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub stars: Stars,
    /// The medal: three stars without a hint.
    pub unaided: bool,
}

impl Record {
    pub(super) fn improve(&mut self, other: Self) {
        self.stars = self.stars.max(other.stars);
        self.unaided |= other.unaided;
    }
}

/// What the player has written for a robot level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Programs {
    pub latest: String,
    /// The shortest that worked, after its length in bytes.
    pub shortest: Option<(u32, String)>,
}

impl Programs {
    pub(super) fn improve(&mut self, other: Option<(u32, String)>) {
        let both = self.shortest.take().into_iter().chain(other);
        self.shortest = both.min_by_key(|(bytes, _)| *bytes);
    }
}
