//! All that touches the machine: files, the clock, the clipboard, tasks, and waking the window.

mod clipboard;
mod clock;
mod files;
mod gamepads;
mod graphics;
mod jobs;
mod process;
mod signals;
mod solver;
mod sound_device;
mod wake;
mod watcher;

use bevy::prelude::*;

pub use clipboard::Clipboard;
pub use clock::{Deadline, fresh_seed, today};
pub use files::{delete_file, made_folder, pack_stems_in, read_text, real_path, write_text};
pub use gamepads::wake_for_gamepads;
pub use graphics::graphics;
#[cfg(test)]
pub use jobs::Cancellation;
pub use jobs::{Announced, Awaited, Job, StartJob, is_awaiting, task_pools};
pub use process::prepare_process;
pub use signals::end_on_signals;
pub use solver::yard_solver;
pub use sound_device::SoundDevice;
pub use wake::Waker;
pub use watcher::Watcher;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((clock::plugin, jobs::plugin, wake::plugin));
}
