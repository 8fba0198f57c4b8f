//! The player's progress and settings, written so that nothing is lost.

mod home;

pub use home::Home;
