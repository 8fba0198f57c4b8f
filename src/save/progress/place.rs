//! What a result belongs to: a pack's id, a level's id and a board.

use serde::{Deserialize, Serialize};

/// Stands for the board of a result that holds on any: a daily puzzle's, or one from a save that did not name boards.
pub(super) const ANY_BOARD: &str = "any";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// A pack's [`progress_key`](super::modes::progress_key), or one of the game's own modes.
    pub pack: String,
    pub level: String,
    /// In a pack, the board's fingerprint. In a mode, its code, which brings it back.
    pub board: String,
}

impl Place {
    pub fn new(
        pack: impl Into<String>,
        level: impl Into<String>,
        board: impl Into<String>,
    ) -> Self {
        Self {
            pack: pack.into(),
            level: level.into(),
            board: board.into(),
        }
    }

    pub fn in_pack(key: &str, level: &str, fingerprint: u64) -> Self {
        Self::new(key, level, format!("{fingerprint:016x}"))
    }

    pub fn on_any_board(pack: &str, level: &str) -> Self {
        Self::new(pack, level, ANY_BOARD)
    }

    pub(super) fn with_board(&self, board: &str) -> Self {
        Self::new(&self.pack, &self.level, board)
    }
}

pub(super) fn is_fingerprint(board: &str) -> bool {
    board.len() == 16 && board.bytes().all(|digit| digit.is_ascii_hexdigit())
}
