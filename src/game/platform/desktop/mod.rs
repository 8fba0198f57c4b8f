//! A machine with threads, a disk and devices of its own.

mod clipboard;
mod errands;
mod gamepads;
mod graphics;
mod process;
mod signals;
mod sound_device;
mod watcher;

pub use clipboard::{copy_text, paste_text};
pub(super) use errands::install;
pub use errands::{start_errand, task_pools};
pub use gamepads::wake_for_gamepads;
pub use graphics::graphics;
pub use process::prepare_process;
pub use signals::end_on_signals;
pub use sound_device::{Music, Recording, SoundDevice};
pub use watcher::Watcher;

pub use crate::link::site_address;
