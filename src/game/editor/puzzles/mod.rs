//! What the editor knows of each puzzle. Nothing here knows of a session or a screen.

mod stroke;
mod tool;

pub use stroke::Stroke;
pub use tool::{LEFTWARD, Tool, tools_for};
