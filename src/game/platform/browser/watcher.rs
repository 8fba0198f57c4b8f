//! Tells which files another tab has written.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use bevy::platform::cell::SyncCell;
use wasm_bindgen::prelude::*;

use crate::game::platform::wake::Waker;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = onFileChanged)]
    fn on_file_changed(tell: JsValue);
}

pub struct Watcher(SyncCell<Receiver<PathBuf>>);

impl Watcher {
    /// A change to a file that `matters` wakes the game.
    pub fn new(waker: Waker, matters: fn(&Path) -> bool) -> Self {
        let (sender, changes) = mpsc::channel();
        let tell = Closure::<dyn Fn(String)>::new(move |name| {
            let path = PathBuf::from(name);
            if matters(&path) && sender.send(path).is_ok() {
                waker.wake();
            }
        });
        on_file_changed(tell.into_js_value());
        Self(SyncCell::new(changes))
    }

    /// Every folder is watched already.
    pub fn watch(&mut self, _folder: &Path) -> bool {
        true
    }

    /// Those written since the last call.
    pub fn changed_files(&mut self) -> BTreeSet<PathBuf> {
        self.0.get().try_iter().collect()
    }
}
