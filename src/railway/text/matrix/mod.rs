//! The text matrix, as people type and save it.
//!
//! A line becomes [`cells`], and [`rows`] holds them to the size line. What fits a
//! board becomes one; a larger matrix of cars is added up in a [`tally`] as it streams past.

mod answer;
mod cells;
mod error;
mod limits;
mod nearby;
mod opening;
mod read;
mod rows;
mod tally;
#[cfg(test)]
mod tests;

pub use answer::Answer;
pub use error::MatrixError;
pub use read::{read_board, solve};
