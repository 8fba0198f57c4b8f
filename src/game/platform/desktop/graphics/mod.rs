//! The graphics device. Bevy would panic without one that can draw to the window, and gives OpenGL no display.

mod device;
mod ranking;
mod renderer;

pub use renderer::Renderer;
