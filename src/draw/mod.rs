//! Pictures of levels and contact sheets of packs, made of the game's art and needing no display.

mod art;
mod canvas;
mod card;
mod clip;
#[cfg(test)]
mod clip_tests;
mod film;
mod kinds;
mod panel;
mod railway;
mod railway_film;
mod sampler;
mod sheet;
mod survey;
#[cfg(test)]
mod tests;
mod thumbnail;
mod yard;

pub use canvas::{svg_of, svg_of_all};
pub use card::Card;
pub use sheet::{MAX_CARDS, Sheet};
pub use thumbnail::Thumbnail;
