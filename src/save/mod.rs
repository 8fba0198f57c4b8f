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
pub use modes::{DAILY, DAILY_JUNCTION, ENDLESS, Run, SHARED, SHUFFLED, id_under, progress_key};
pub use notice::Notice;
pub use progress::Progress;
pub use record::Record;
pub use saver::{Saver, Write, Written};
pub use settings::Settings;
pub use storage::Storage;
pub use unfinished::{Marks, Place, Unfinished};
