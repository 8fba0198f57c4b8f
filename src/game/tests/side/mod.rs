//! The two side puzzles.

pub mod robot;
pub mod slide;
