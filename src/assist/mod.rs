//! Help with a pack's text while it is being typed. Places are byte offsets; no protocol is known here.

mod analysis;
mod completion;
mod summary;
#[cfg(test)]
mod tests;

pub use analysis::Analysis;
pub use completion::{Word, complete};
