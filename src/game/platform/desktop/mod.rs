//! A machine with threads, a disk and devices of its own.

mod clipboard;
mod ending;
mod errands;
mod gamepads;
mod graphics;
mod process;

mod sound_device;
mod watcher;
#[cfg(windows)]
mod windows;

pub use clipboard::{copy_text, paste_text};
pub use ending::end_when_told;
pub(super) use errands::install;
pub use errands::{start_errand, task_pools};
pub use gamepads::wake_for_gamepads;
pub use graphics::Renderer;
pub use process::prepare_process;
pub use sound_device::{Music, Recording, SoundDevice};
pub use watcher::Watcher;

pub use crate::link::site_address;
