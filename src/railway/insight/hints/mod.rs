//! The ladder of hints for a position.

mod advice;
mod hint;
mod junction;
mod ladder;
mod line;
mod marks;
mod plan;
mod station;

pub use advice::{Advice, advise};
pub use hint::*;
pub use ladder::ladder;
pub use station::first_slip;
