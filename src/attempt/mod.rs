//! One try at a railway or sliding level: its history, its energy and how it ended.

mod history;
mod level_attempt;
mod puzzle;
mod railway;
mod slide;
#[cfg(test)]
mod tests;

pub use history::History;
pub use level_attempt::{Attempt, Refused};
pub use puzzle::Puzzle;
