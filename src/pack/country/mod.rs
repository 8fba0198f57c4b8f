//! What makes a pack look and sound like itself: its `look` and its `music`, over those of a theme.

mod parts;
mod resolved;
mod style;
#[cfg(test)]
mod tests;
mod themes;

pub use parts::{Air, MAX_ITEMS, Part, SECTIONS, TEMPOS, Weather};
pub use resolved::{Country, Drawing};
pub use style::{Item, Style};
pub use themes::choices_for;
