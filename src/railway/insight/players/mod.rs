//! Simulated players, each of whom follows one rule.

mod junction;
mod line;
mod player;
mod rating;

pub use player::*;
pub use rating::{Rating, rate};
