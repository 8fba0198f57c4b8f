//! Stations, solved by a search over positions. docs/solver.md describes it.

mod best;
mod bound;
mod layout;
mod postpone;
mod questions;
mod search;
mod stages;
mod terms;
#[cfg(test)]
mod tests;

pub use questions::StationSolver;
pub use terms::{FULL_WORK, Sight, Terms};
