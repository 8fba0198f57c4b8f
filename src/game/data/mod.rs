//! What the game knows: its art and packs, the player's progress and settings, and its words.

mod assets;
mod inbox;
mod outbox;
mod packs;
mod saving;
mod transfer;
mod words;

use bevy::prelude::*;

pub use inbox::{ForgetReports, Inbox, ReportsPasted, ReportsRead};
pub use outbox::hand_out;
pub use packs::{
    BrokenPacks, LevelAddress, Library, OpenFile, Receive, RemovePack, Shelf, Shelved, Source,
    kept_file, packs_are_read, shelve,
};
pub use saving::{
    PlayerHome, ProgressFrozen, Save, SavedJournal, SavedProgress, SavedSettings, Writing, save_now,
};
#[cfg(test)]
pub use transfer::ExportFolders;
pub use transfer::{ExportProgress, Exported};
pub use words::Words;

use crate::save::Home;

pub(super) fn plugin(home: Home) -> impl Plugin {
    move |app: &mut App| {
        app.add_plugins((saving::plugin(home.clone()), words::plugin))
            .add_plugins((
                assets::plugin,
                inbox::plugin,
                packs::plugin,
                transfer::plugin,
            ));
    }
}
