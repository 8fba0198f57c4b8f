//! From a pack's word for its picture to pixels, with the drawing done where it can do no harm.

use std::path::Path;

use super::file::picture_bytes;
use super::picture::Landscape;
use super::unfit::Unfit;
use crate::pack::finding::Finding;

impl Landscape {
    /// The picture that the pack at `pack_file` calls `name`, or the warning that it cannot be shown.
    #[cfg(not(target_family = "wasm"))]
    pub fn read(pack_file: &Path, name: &str) -> Result<Self, Finding> {
        let drawn = picture_bytes(pack_file, name).and_then(|bytes| Self::drawn_apart(&bytes));
        drawn.map_err(|unfit| unfit.warning(name))
    }

    /// What is wrong with that picture, if anything.
    #[cfg(not(target_family = "wasm"))]
    pub fn check(pack_file: &Path, name: &str) -> Option<Finding> {
        Self::read(pack_file, name).map_or_else(Some, |drawn| drawn.warning(name))
    }

    /// A page cannot wait for a drawing, so the game warns of that when it has it.
    #[cfg(target_family = "wasm")]
    pub fn check(pack_file: &Path, name: &str) -> Option<Finding> {
        picture_bytes(pack_file, name)
            .err()
            .map(|unfit| unfit.warning(name))
    }

    /// The last few are remembered, since an editor checks its pack at every key.
    #[cfg(not(target_family = "wasm"))]
    pub fn drawn_apart(bytes: &[u8]) -> Result<Self, Unfit> {
        use std::sync::{Mutex, PoisonError};
        type Memory = (Vec<u8>, Result<Landscape, Unfit>);
        static RECENT: Mutex<Vec<Memory>> = Mutex::new(Vec::new());

        // The unit tests' program is not this one.
        if cfg!(test) {
            return Self::drawn_here(bytes);
        }
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, drawn)) = recent.iter().find(|(known, _)| known == bytes) {
            return drawn.clone();
        }
        let drawn = super::child::draw_in_child(bytes);
        recent.truncate(2);
        recent.insert(0, (bytes.into(), drawn.clone()));
        drawn
    }

    /// Only for a worker that the page will end afterwards.
    #[cfg(target_family = "wasm")]
    pub fn drawn_apart(bytes: &[u8]) -> Result<Self, Unfit> {
        super::allowance::limit_memory();
        Self::drawn_here(bytes)
    }
}
