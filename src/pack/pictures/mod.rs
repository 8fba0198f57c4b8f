//! A pack's own pictures: files beside it, which come from a stranger.

mod allowance;
#[cfg(not(target_family = "wasm"))]
mod child;
mod css;
mod file;
mod omissions;
mod own;
mod paint;
mod painting;
mod profile;
#[cfg(test)]
mod profile_tests;
mod reading;
mod scaling;
mod svg;
#[cfg(test)]
mod tests;
mod unfit;

#[cfg(not(target_family = "wasm"))]
pub use child::serve_as_painter;
pub use file::{
    chosen_picture, file_meant_by, is_picture_file, picture_bytes, picture_path, portable_picture,
};
pub use own::{OwnPicture, Pictures};
pub use paint::shades;
pub use painting::{Frame, Painting};
pub use reading::check_pictures;
#[cfg(target_family = "wasm")]
pub use unfit::PATIENCE;
pub use unfit::Unfit;
