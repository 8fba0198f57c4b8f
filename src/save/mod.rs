//! The player's progress and settings, written so that nothing is lost.

mod document;
mod files;
mod home;
mod progress;
mod settings;
mod store;
#[cfg(test)]
mod tests;

pub use home::Home;
pub use progress::{Progress, Record, Resume};
pub use settings::Settings;
pub use store::{Notice, Store};
