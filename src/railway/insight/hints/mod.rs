//! The ladder of hints for a position.

mod advice;
mod hint;
mod junction;
mod ladder;
mod line;
mod marks;
mod plan;
mod station;

#[allow(unused_imports)] // UNWIRED
pub use advice::{Advice, advise};
pub use hint::*;
pub use ladder::ladder;
#[allow(unused_imports)] // UNWIRED
pub use marks::Marks;
pub use station::first_slip;
