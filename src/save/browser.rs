//! The browser's storage as [`Storage`]. Each write there is whole, and a tab merges and writes without a pause.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::home::Home;
use super::storage::{MAX_BYTES, Storage};
use crate::{files, text};

pub struct Disk(PathBuf);

impl Disk {
    pub fn new(home: &Home) -> Self {
        Self(home.folder().into())
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        match text::read_file(&self.path(name), MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            found => found.map(Some),
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        files::write(&self.path(name), text)
    }

    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        files::write(&self.path(to), files::read(&self.path(from))?)
    }

    fn exists(&self, name: &str) -> bool {
        files::exists(&self.path(name))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    fn holds_up_the_window(&self) -> bool {
        true
    }
}
