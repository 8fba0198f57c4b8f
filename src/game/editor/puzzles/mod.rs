//! What the editor knows of each puzzle. The rest of it asks a [`draft::Draft`], and need not know which there are.

mod choosing;
mod draft;
mod railway;
mod robot;
mod slide;
mod tool;

pub use choosing::draft_of;
pub use draft::{Control, Dial, Draft, GeneratorChoices, Shortfall};
pub use tool::Tool;
