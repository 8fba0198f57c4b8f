//! The game on a desktop: the window, the renderer, the speakers and the log.

mod engine;
pub(super) mod monitors;
mod speakers;
mod window;

pub use engine::run;
