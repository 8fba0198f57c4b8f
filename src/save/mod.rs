//! The player's progress and settings, written so that nothing is lost.

#[cfg(target_family = "wasm")]
mod browser;

#[cfg(not(target_family = "wasm"))]
mod disk;
mod document;
mod home;

mod notice;
mod progress;

mod saver;
mod settings;
mod settings_text;
mod storage;
mod stored;
#[cfg(test)]
mod tests;
mod transfer;

#[cfg(target_family = "wasm")]
pub use browser::Disk;
#[cfg(not(target_family = "wasm"))]
pub use disk::Disk;
pub use document::{Document, Format};
pub use home::Home;
pub use notice::Notice;
#[cfg(test)]
pub use progress::Run;
pub use progress::{
    DAILY, DAILY_JUNCTION, DAILY_STATION, ENDLESS, Marks, NOTEBOOK, Place, Progress, Record,
    SHARED, SHUFFLED, id_under, progress_key,
};
pub use saver::{Saver, Written};
pub use settings::Settings;
#[cfg(test)]
pub use storage::Storage;
pub use transfer::{export, progress_in, write_export};
