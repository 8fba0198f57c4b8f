//! A pack's own landscape: a picture beside it, which comes from a stranger.

mod picture;
mod svg;
#[cfg(test)]
mod tests;

pub use picture::Landscape;
