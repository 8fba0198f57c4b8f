//! A page in a browser. The other half of each file here is in `web/`.

mod clipboard;
mod errands;
mod page;
mod sound_device;
mod watcher;

pub use clipboard::{copy_text, paste_text};
pub use errands::start_errand;
pub(super) use page::install;
pub use page::{announce_first_screen, site_address, start_again};
pub use sound_device::{Music, Recording, SoundDevice};
pub use watcher::Watcher;
