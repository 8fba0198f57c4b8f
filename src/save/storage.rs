//! Where saved text is kept. The caller chooses, so that a browser or a test can stand in for the disk.

use std::any::Any;
use std::io;
use std::path::PathBuf;

/// Room for a record of well over 100,000 levels.
pub const MAX_BYTES: usize = 16 << 20;

/// Named texts. All waiting is done here too: nothing else about saving reads a clock.
pub trait Storage: Send + Sync + 'static {
    /// The text under this name, if there is one.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Leaves the old text or the new one, whenever the program is stopped.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Copies exactly what is stored, even if it is not text.
    fn copy(&self, from: &str, to: &str) -> io::Result<()>;

    fn exists(&self, name: &str) -> bool;

    /// What a notice calls this name.
    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }

    /// Whether the window waits for each write, as a page does. A small change is then written apart from the rest.
    fn holds_up_the_window(&self) -> bool {
        false
    }

    /// Keeps other copies of the game from writing a document, such as `progress`, until the result is dropped.
    fn lock(&self, _document: &str) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    /// Removes what interrupted writes of a document have left behind.
    fn clear_leftovers(&self, _document: &str) {}
}
