//! A pack being edited: the model under the editor.

mod adopting;
mod change;
mod contents;
mod disk;
mod document;
mod edits;
mod entry;
mod frame;
mod merge;
mod paste;
mod recovery;
mod saving;
#[cfg(test)]
mod tests;

pub use adopting::AdoptError;
pub use change::{Change, Changed};
pub use document::Document;
pub use edits::EditError;
pub use merge::{Clash, Side};
pub use paste::PasteError;
pub use recovery::RecoveryCopy;
pub use saving::{FileState, SaveError};
