//! A pack's own landscape: a picture beside it, which comes from a stranger.

mod allowance;
#[cfg(not(target_family = "wasm"))]
mod child;
mod css;
mod file;
mod omissions;
mod picture;
mod profile;
#[cfg(test)]
mod profile_tests;
mod reading;
mod svg;
#[cfg(test)]
mod tests;
mod unfit;

#[cfg(not(target_family = "wasm"))]
pub use child::serve_as_painter;
pub use file::{picture_bytes, picture_path, portable_picture};
pub use picture::Landscape;
#[cfg(target_family = "wasm")]
pub use unfit::PATIENCE;
pub use unfit::Unfit;
