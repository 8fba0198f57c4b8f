//! What makes a pack look and sound like itself: its `look` and its `music`, over those of a theme.

mod parts;
mod resolved;
mod style;
#[cfg(test)]
mod tests;
mod themes;

pub use parts::{Air, Part, SECTIONS, Weather};
pub use resolved::{Country, Drawing};
pub use style::Style;
