//! Additive pattern databases.
//!
//! The tiles are split into groups. A group's table knows the fewest moves of those tiles that bring
//! them home when the other tiles move for free, so the groups' values add up without overestimating.
//! Every goal has two such splits, and the larger sum counts.

mod cache;
mod estimate;
mod grid;
mod library;
mod plan;
mod table;

pub use cache::{CacheFolder, TableCache};
#[cfg(test)]
pub use estimate::Patterns;
pub use library::{Library, TableEvent};
pub use plan::Plan;
