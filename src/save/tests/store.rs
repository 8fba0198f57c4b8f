//! A [`Saver`] on disk that writes each change before it returns.

use crate::save::{Disk, Document, Home, Notice, Saver};

pub struct Store<T: Document>(Saver<T>);

impl<T: Document> Store<T> {
    pub fn open(home: &Home) -> (Self, Option<Notice>) {
        let (saver, notice) = Saver::open(Disk::new(home));
        (Self(saver), notice)
    }

    pub fn get(&self) -> &T {
        self.0.get()
    }

    /// Makes the change, and saves it with any that could not be saved before.
    pub fn update(&mut self, change: impl FnOnce(&mut T)) -> Option<Notice> {
        self.0.update(change);
        self.0.flush()
    }
}
