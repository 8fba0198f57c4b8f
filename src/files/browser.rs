//! The browser's storage as files, through `web/files.js`. A folder is only the start of some names.

use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

use js_sys::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readFile)]
    fn read_file(name: &str) -> Result<Option<Vec<u8>>, Error>;
    #[wasm_bindgen(catch, js_name = writeFile)]
    fn write_file(name: &str, bytes: &[u8]) -> Result<(), Error>;
    #[wasm_bindgen(catch, js_name = deleteFile)]
    fn delete_file(name: &str) -> Result<(), Error>;
    #[wasm_bindgen(js_name = fileNames)]
    fn file_names() -> Vec<String>;
    #[wasm_bindgen(js_name = isLent)]
    fn is_lent(name: &str) -> bool;
    #[wasm_bindgen(js_name = takeHold)]
    fn take_hold(name: &str) -> bool;
    #[wasm_bindgen(js_name = letGo)]
    fn let_go(name: &str);
}

fn plain(path: &Path) -> PathBuf {
    let parts = path.components();
    parts.filter(|part| *part != Component::CurDir).collect()
}

fn name_of(path: &Path) -> String {
    plain(path).to_string_lossy().into_owned()
}

fn refusal(error: Error) -> io::Error {
    io::Error::other(String::from(error.message()))
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let found = read_file(&name_of(path)).map_err(refusal)?;
    found.ok_or(ErrorKind::NotFound.into())
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    read(path).map(Cursor::new)
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    write_file(&name_of(path), contents.as_ref()).map_err(refusal)
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    delete_file(&name_of(path)).map_err(refusal)
}

/// Tells other tabs that a file is in use, until it is dropped or the tab closes.
pub struct Hold(String);

impl Hold {
    /// None if another has it.
    pub fn take(path: &Path) -> Option<Self> {
        let name = name_of(path);
        take_hold(&name).then(|| Self(name))
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let_go(&self.0);
    }
}

pub fn create_dir_all(_folder: &Path) -> io::Result<()> {
    Ok(())
}

pub fn canonicalize(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    Ok(plain(path.as_ref()))
}

pub fn is_file(path: &Path) -> bool {
    file_names().contains(&name_of(path))
}

pub use {is_file as exists, is_file as is_name_taken};

/// A file that the player has opened from their own disk, which a page cannot write back.
pub fn is_marked_read_only(path: &Path) -> bool {
    is_lent(&name_of(path))
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let (folder, all) = (plain(folder), file_names().into_iter().map(PathBuf::from));
    Ok(all.filter(|file| file.parent() == Some(&folder)).collect())
}
