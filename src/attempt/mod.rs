//! One try at a railway or sliding level: its history, its energy and how it ended.

mod level_attempt;
mod puzzle;
mod railway;
mod slide;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use level_attempt::Change;
pub use level_attempt::{Attempt, Refused};
pub use puzzle::Puzzle;
