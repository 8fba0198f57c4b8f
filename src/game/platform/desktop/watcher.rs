//! Tells which files have been written. Bevy's own watcher misses a save by rename.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use bevy::platform::cell::SyncCell;
use notify_debouncer_full::notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_full::{DebounceEventResult, Debouncer, RecommendedCache, new_debouncer};

use crate::game::platform::wake::Waker;

/// Long enough for a text editor to finish a save that takes several steps.
const SETTLING: Duration = Duration::from_millis(150);

pub struct Watcher {
    debouncer: Option<SyncCell<Debouncer<RecommendedWatcher, RecommendedCache>>>,
    changes: SyncCell<Receiver<PathBuf>>,
}

impl Watcher {
    /// A change to a file that `matters` wakes the game.
    pub fn new(waker: Waker, matters: fn(&Path) -> bool) -> Self {
        let (sender, changes) = mpsc::channel();
        let debouncer = new_debouncer(SETTLING, None, move |events: DebounceEventResult| {
            // Reading a file is an event too.
            let events = events.into_iter().flatten();
            let writes = events.filter(|event| !event.kind.is_access());
            for path in writes.flat_map(|write| write.event.paths) {
                if matters(&path) && sender.send(path).is_ok() {
                    waker.wake();
                }
            }
        });
        Self {
            debouncer: debouncer.ok().map(SyncCell::new),
            changes: SyncCell::new(changes),
        }
    }

    /// Folders are watched, since a save by rename replaces the file itself. False if changes there will go unseen.
    pub fn watch(&mut self, folder: &Path) -> bool {
        let debouncer = self.debouncer.as_mut();
        let watched = debouncer.map(|all| all.get().watch(folder, RecursiveMode::NonRecursive));
        matches!(watched, Some(Ok(()))) || !folder.is_dir()
    }

    /// Those written since the last call.
    pub fn changed_files(&mut self) -> BTreeSet<PathBuf> {
        self.changes.get().try_iter().collect()
    }
}
