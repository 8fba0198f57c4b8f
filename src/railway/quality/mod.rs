//! How good a level is, and how hard. docs/generator.md explains the terms and the rating.

mod junction_study;
mod line_study;
mod scale;
#[cfg(test)]
mod tests;
mod verdict;

pub(super) use junction_study::JunctionStudy;
pub(super) use line_study::{Prices, Route, Study};
pub use scale::DIFFICULTIES;
pub(super) use scale::points_for;
pub use verdict::{Quality, assess};
