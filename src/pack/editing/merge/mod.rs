//! Joins the edits made here with those made to the file, by comparing each with the version last saved.

mod fields;
mod levels;
mod order;
mod versions;

pub use levels::Clash;
pub use versions::Side;
