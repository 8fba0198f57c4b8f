//! The two ways in which a pack travels with its pictures: a zip, and a link. Both come from strangers, so they are
//! read in memory and within limits, and no name in them ever reaches the disk.

pub mod archive;
pub mod link;
mod reading;

pub use reading::{is_shared, name_of, picture_in, text_in};
