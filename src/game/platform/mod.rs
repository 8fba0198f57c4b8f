//! All that touches the machine: files, the clock, the clipboard, tasks, and waking the window.
//!
//! `desktop/` and `browser/` offer the same names, and one of them is the `machine`.

#[cfg(target_family = "wasm")]
pub mod browser;
mod calendar;
mod clock;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod errand;
mod files;
mod jobs;
mod page;
mod timer;
mod wake;

use bevy::prelude::*;
#[cfg(target_family = "wasm")]
use browser as machine;
pub use calendar::Today;
pub use clock::{Deadline, fresh_seed};
#[cfg(not(target_family = "wasm"))]
use desktop as machine;
pub use errand::{Errand, ErrandKind, Errands, Workshop};
pub use files::{
    file_exists, is_file, is_marked_read_only, made_folder, open_file, pack_stems_in, real_path,
    remove_file, typed_pack_path, typed_path, write_file,
};
pub use jobs::{Announced, Awaited, Job, StartJob, is_awaiting};
#[cfg(test)]
pub use jobs::{Cancellation, start_task};
pub use machine::{Music, Recording, SoundDevice, Watcher, copy_text, paste_text, start_errand};
pub use page::{BackPressed, MayBeCleared, Page, Site};
pub use wake::Waker;

use crate::save::Home;

pub(super) fn plugin(home: Home) -> impl Plugin {
    move |app: &mut App| {
        app.add_plugins((calendar::plugin, clock::plugin, jobs::plugin))
            .add_plugins((page::plugin, wake::plugin));
        machine::install(app, &home);
        app.insert_resource(Site(machine::site_address()));
    }
}
