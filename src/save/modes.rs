//! The levels that belong to no pack. Their progress is kept as a pack's is, under these ids.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::unfinished::Place;

/// A level's id is its date, such as `2027-01-31`.
pub const DAILY: &str = "daily";
/// A level's id is its date.
pub const DAILY_JUNCTION: &str = "daily-junction";
/// A level's id is its number.
pub const ENDLESS: &str = "endless";
/// The yard's shuffles. A level's id is its number.
pub const SHUFFLED: &str = "shuffle";
/// Levels that were opened from a code.
pub const SHARED: &str = "shared";

const MODES: [&str; 5] = [DAILY, DAILY_JUNCTION, ENDLESS, SHUFFLED, SHARED];
const PACK_PREFIX: &str = "pack:";

/// What a pack's progress is kept under: its id, with a prefix if that could be taken for one of the game's own.
pub fn progress_key(pack_id: &str) -> Cow<'_, str> {
    if MODES.contains(&pack_id.trim_start_matches(PACK_PREFIX)) {
        format!("{PACK_PREFIX}{pack_id}").into()
    } else {
        pack_id.into()
    }
}

/// The id of the pack, or of the game's own mode, whose progress is kept under `key`.
pub fn id_under(key: &str) -> &str {
    let id = key.strip_prefix(PACK_PREFIX);
    id.filter(|id| progress_key(id) == key).unwrap_or(key)
}

/// The endless board that waits to be won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    pub place: Place,
    pub difficulty: u8,
}

/// Endless boards won in a row, with none passed over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub current: u32,
    pub best: u32,
}

impl Run {
    pub(super) fn extend(&mut self) {
        self.current = self.current.saturating_add(1);
        self.best = self.best.max(self.current);
    }
}
