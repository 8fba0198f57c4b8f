//! The player's progress and settings, written so that nothing is lost.

#[cfg(target_family = "wasm")]
mod browser;
mod by_level;
#[cfg(not(target_family = "wasm"))]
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
mod transfer;
mod unfinished;

#[cfg(target_family = "wasm")]
pub use browser::Disk;
#[cfg(not(target_family = "wasm"))]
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
pub use transfer::{export, progress_in};
pub use unfinished::{Marks, Place};
