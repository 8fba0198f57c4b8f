//! The player's progress and settings, written so that nothing is lost.

mod by_level;
mod disk;
mod document;
mod home;
mod modes;
mod notice;
mod progress;
mod record;
mod released;
mod saver;
mod settings;
mod storage;
mod stored;
#[cfg(test)]
mod tests;
mod unfinished;

pub use disk::Disk;
pub use document::Document;
pub use home::Home;
#[cfg(test)]
pub use modes::Run;
pub use modes::{DAILY, DAILY_JUNCTION, ENDLESS, SHARED, SHUFFLED, id_under, progress_key};
pub use notice::Notice;
pub use progress::Progress;
pub use record::Record;
pub use saver::{Saver, Written};
pub use settings::Settings;
#[cfg(test)]
pub use storage::Storage;
pub use unfinished::{Marks, Place};
