//! The levels that belong to no pack. Their progress is kept as a pack's is, under these ids.

use std::borrow::Cow;

/// A level's id is its date, such as `2027-01-31`.
pub const DAILY: &str = "daily";
/// A level's id is its date.
pub const DAILY_JUNCTION: &str = "daily-junction";
/// A level's id is its date.
pub const DAILY_STATION: &str = "daily-station";
/// The notebook's fresh boards. A level's id is its idea's name.
pub const NOTEBOOK: &str = "notebook";
/// A level's id is its number.
pub const ENDLESS: &str = "endless";
/// The yard's shuffles. A level's id is its number.
pub const SHUFFLED: &str = "shuffle";
/// Levels that were opened from a code.
pub const SHARED: &str = "shared";

pub(super) const DAILIES: [&str; 3] = [DAILY, DAILY_JUNCTION, DAILY_STATION];
/// The modes that never return to a board once they have made another under its id.
pub(super) const DEALT: [&str; 3] = [ENDLESS, SHUFFLED, NOTEBOOK];
pub(super) const PACK_PREFIX: &str = "pack:";

fn is_mode(id: &str) -> bool {
    DAILIES.contains(&id) || DEALT.contains(&id) || id == SHARED
}

/// What a pack's progress is kept under: its id, with a prefix if that could be taken for one of the game's own.
pub fn progress_key(pack_id: &str) -> Cow<'_, str> {
    if is_mode(pack_id.trim_start_matches(PACK_PREFIX)) {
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
