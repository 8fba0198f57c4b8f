//! Simulated players, each of whom follows one rule.

mod junction;
mod line;
mod player;
mod trials;

pub use player::*;
pub use trials::trials;
