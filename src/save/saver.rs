//! A document that changes in memory at once, and is written on whatever thread the caller chooses.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::document::Document;
use super::notice::Notice;
use super::storage::Storage;
use super::stored::{Outcome, Stored};

/// Change it with [`Self::update`]; hand each [`Self::start_write`] to a task, and its result to [`Self::finish`].
pub struct Saver<T: Document> {
    value: T,
    stored: Stored<T>,
    /// Spares comparing the whole value on every frame.
    is_pending: bool,
    /// The write that is out, and the value that it was given.
    writing: Option<(Write<T>, T)>,
    /// Why the file is out of step, once the player has been told.
    trouble: Option<Notice>,
}

/// One write, to be run on any thread.
pub struct Write<T>(Arc<Mutex<Job<T>>>);

/// A write that has run, for [`Saver::finish`].
pub struct Written<T>(Write<T>);

struct Job<T> {
    value: T,
    stored: Stored<T>,
    outcome: Option<Outcome>,
}

impl<T: Document> Write<T> {
    /// Blocks until the storage has the document, or has refused it.
    pub fn run(self) -> Written<T> {
        drop(self.complete());
        Written(self)
    }

    /// Writes, unless another thread has done so or is doing so: then it only waits.
    fn complete(&self) -> MutexGuard<'_, Job<T>> {
        let mut guard = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let job = &mut *guard;
        if job.outcome.is_none() {
            job.outcome = Some(job.stored.write(&mut job.value));
        }
        guard
    }
}

impl<T: Document> Saver<T> {
    /// Blocks while it reads. Writes nothing, unless the file is damaged.
    pub fn open(storage: impl Storage) -> (Self, Option<Notice>) {
        let mut saver = Self {
            value: T::default(),
            stored: Stored::new(Arc::new(storage)),
            is_pending: false,
            writing: None,
            trouble: None,
        };
        let outcome = saver.stored.open(&mut saver.value);
        let notice = saver.report(outcome);
        (saver, notice)
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Changes the value in memory, and touches no storage.
    pub fn update(&mut self, change: impl FnOnce(&mut T)) {
        change(&mut self.value);
        self.is_pending = self.value != self.stored.saved;
    }

    /// The write of all that is unsaved, unless nothing is or a write is still out.
    ///
    /// What failed stays pending, so while [`Self::is_failing`] the caller should leave time between calls.
    pub fn start_write(&mut self) -> Option<Write<T>> {
        if !self.is_pending || self.writing.is_some() {
            return None;
        }
        let job = Arc::new(Mutex::new(Job {
            value: self.value.clone(),
            stored: self.stored.hand_over(),
            outcome: None,
        }));
        self.writing = Some((Write(job.clone()), self.value.clone()));
        Some(Write(job))
    }

    /// Takes in what the write found of another copy's changes. A trouble that lasts is reported once.
    pub fn finish(&mut self, Written(write): Written<T>) -> Option<Notice> {
        let (out, _) = self.writing.as_ref()?;
        // A flush may have finished this one already.
        Arc::ptr_eq(&out.0, &write.0).then(|| self.take_back_write())?
    }

    /// Whether every change so far would outlast a kill.
    pub fn is_saved(&self) -> bool {
        !self.is_pending && self.writing.is_none()
    }

    /// Whether there are changes that wait because storage refused the last try.
    pub fn is_failing(&self) -> bool {
        self.trouble.is_some() && self.is_pending
    }

    /// Blocks until everything is written or has been refused, whatever has become of a write that is out.
    pub fn flush(&mut self) -> Option<Notice> {
        let earlier = self.take_back_write();
        let later = self.start_write().and_then(|_| self.take_back_write());
        earlier.or(later)
    }

    fn take_back_write(&mut self) -> Option<Notice> {
        let (write, given) = self.writing.take()?;
        let mut job = write.complete();
        if job.value != given {
            self.value.merge(&given, job.value.clone());
        }
        self.stored = job.stored.hand_over();
        self.report(job.outcome.clone()?)
    }

    fn report(&mut self, outcome: Outcome) -> Option<Notice> {
        self.is_pending = self.value != self.stored.saved;
        let told = std::mem::replace(&mut self.trouble, outcome.clone().err());
        outcome.unwrap_or_else(|trouble| Some(trouble).filter(|new| told.as_ref() != Some(new)))
    }
}

/// A last try at whatever is not saved.
impl<T: Document> Drop for Saver<T> {
    fn drop(&mut self) {
        self.flush();
    }
}
