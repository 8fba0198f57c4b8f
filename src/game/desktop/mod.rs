//! The game on a desktop: the window, the renderer, the signals and the log.

mod engine;
pub(super) mod monitors;
mod window;

pub use engine::run;
