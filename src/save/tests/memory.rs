//! A storage that is no disk.

use std::collections::HashMap;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::*;

#[derive(Clone, Default)]
pub struct Memory {
    pub texts: Arc<Mutex<HashMap<String, String>>>,
    pub is_full: Arc<AtomicBool>,
    is_page: bool,
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(self.texts.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        if self.is_full.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.texts.lock().unwrap().insert(name.into(), text.into());
        Ok(())
    }

    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?.unwrap())
    }

    fn exists(&self, name: &str) -> bool {
        self.texts.lock().unwrap().contains_key(name)
    }

    fn holds_up_the_window(&self) -> bool {
        self.is_page
    }
}

impl Memory {
    /// As a browser's.
    pub fn page() -> Self {
        Self {
            is_page: true,
            ..Self::default()
        }
    }

    pub fn saver<T: Document>(&self) -> Saver<T> {
        Saver::open(self.clone()).0
    }

    /// What the next launch would find.
    pub fn progress(&self) -> Progress {
        self.saver::<Progress>().get().clone()
    }

    pub fn won(&self) -> usize {
        self.progress().won_in("pack")
    }
}

/// What the game does to the save when a board stands at so many moves.
pub fn play(progress: &mut Progress, level: &str, done: usize) {
    let (place, moves) = (at("pack", level), vec!["1 1 left".to_owned(); done]);
    progress.look_at(&place);
    progress.edit_unfinished(&place, |left| (left.moves, left.done) = (moves, done));
}
