//! The ladder of hints for a position.

mod hint;
mod junction;
mod ladder;
mod line;
mod plan;

pub use hint::*;
pub use ladder::ladder;
