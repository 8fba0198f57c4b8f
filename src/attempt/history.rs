//! An attempt as it stands in a save.

use serde::{Deserialize, Serialize};

/// Stands among the moves for a return to the start.
pub(super) const RESTART: &str = "restart";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    /// The first `done` are made; the rest were undone, and can be redone.
    pub moves: Vec<String>,
    pub done: usize,
}
