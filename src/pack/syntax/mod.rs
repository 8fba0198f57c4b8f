//! RON taken apart into slices of the file, so that every value knows its place.

mod errors;
mod flaw;
mod limits;
mod node;
mod record;

pub use flaw::Flaw;
pub use node::Node;
pub use record::Record;
