//! Where pattern tables are kept between runs.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;

use crate::files;

/// Bytes kept by name. It need not be reliable: the solver checks what it gets, and builds the rest.
pub trait TableCache: Send + Sync {
    /// What is kept under the name. Anything past `most_bytes` may be left off.
    fn read(&self, name: &str, most_bytes: usize) -> Option<Vec<u8>>;
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
}

/// A file for each table, in a folder that is made when the first is written.
pub struct CacheFolder(pub PathBuf);

impl TableCache for CacheFolder {
    fn read(&self, name: &str, most_bytes: usize) -> Option<Vec<u8>> {
        // Opening a pipe would wait for ever.
        let path = Some(self.0.join(name)).filter(|path| path.is_file())?;
        let mut bytes = Vec::with_capacity(most_bytes);
        let mut file = File::open(path).ok()?.take(most_bytes as u64);
        file.read_to_end(&mut bytes).ok().map(|_| bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        files::write(&self.0.join(name), bytes)
    }
}
