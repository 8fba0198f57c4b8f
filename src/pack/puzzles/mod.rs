//! The kinds of level. The rest of the program asks [`Content`], and need not know which there are.

mod content;
mod kind;
mod railway;
mod robot;
mod slide;

pub use content::Content;
pub use kind::LevelKind;
pub use railway::{RailwayLevel, Solved, TRAIN_FIELDS};
pub use robot::RobotLevel;
pub use slide::Solver;
