//! How good a level is, and how hard. docs/generator.md explains the terms, and docs/difficulty.md the measure.

mod junction;
mod line;
mod scale;
mod station;
#[cfg(test)]
mod tests;
mod verdict;

pub use junction::JunctionStudy;
pub use line::{Prices, Route, Study};
pub use scale::DIFFICULTIES;
pub use scale::points_for;
pub use station::{STAGE_WORK, StationStudy, is_obvious, needs_hold, obvious_plan, patience_helps};
pub use verdict::{Quality, assess};
