//! A page in a browser. The other half of each file here is in `web/`.

mod errands;
mod page;
mod sound_device;
mod watcher;

pub use errands::start_errand;
pub(super) use page::install;
pub use page::{announce_first_screen, copy_text, paste_text, site_address};
pub use sound_device::{Music, Recording, SoundDevice};
pub use watcher::Watcher;
