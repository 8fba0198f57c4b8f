//! What the editor knows of each puzzle. The rest of it asks a [`draft::Draft`], and need not know which there are.

mod choosing;
mod draft;
mod railway;
mod railway_scores;
mod robot;
mod slide;
mod tool;
mod trains;

pub use choosing::draft_of;
pub use draft::{Control, Dial, Draft, GeneratorChoices, Shortfall};
pub use railway_scores::{line_name, price_text};
pub use tool::Tool;
pub use trains::{Point, end_at, end_carried, run_drawn};
