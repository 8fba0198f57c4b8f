//! Why a picture is not shown.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::pack::message::{Message, quoted};

pub const MAX_BYTES: usize = 32 << 20;
/// A little under the three seconds that are promised, which include giving up.
pub const PATIENCE: Duration = Duration::from_millis(2800);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unfit {
    Missing,
    Outside,
    Broken,
    Huge,
    Slow,
    /// Of memory.
    Greedy,
    /// The renderer crashed.
    Failed,
    /// The pack's earlier pictures have taken all the time or room that there is.
    Surplus,
}

impl Unfit {
    /// `name` is what the pack calls the picture.
    pub(super) fn message(self, name: &str) -> Message {
        let message = match self {
            Self::Missing => Message::new("finding-picture-missing"),
            Self::Outside => Message::new("finding-picture-outside"),
            Self::Broken => Message::new("finding-picture-broken"),
            Self::Huge => Message::new("finding-picture-huge").with("limit", MAX_BYTES >> 20),
            Self::Slow => {
                Message::new("finding-picture-slow").with("seconds", PATIENCE.as_secs_f32())
            }
            Self::Greedy => Message::new("finding-picture-greedy"),
            Self::Failed => Message::new("finding-picture-failed"),
            Self::Surplus => Message::new("finding-picture-surplus"),
        };
        message.with("path", quoted(name))
    }
}
