//! A folder in which a designer's reports are kept from one run to the next, each as the file that a player saves.

use std::io;
use std::path::{Path, PathBuf};

use super::file::PlayReport;
use super::reading::Reading;
use crate::files;
use crate::pack::{file_stem, stable_hash};

pub struct Drawer(pub PathBuf);

impl Drawer {
    /// The name holds a hash of the report, so none replaces another.
    pub fn put(&self, source: &str, report: &PlayReport) -> io::Result<()> {
        let json = report.to_json();
        let stem = file_stem(source.strip_suffix(".json").unwrap_or(source));
        files::create_dir_all(&self.0)?;
        files::write(
            &self
                .0
                .join(format!("{stem}.{:016x}.json", stable_hash(&json))),
            json,
        )
    }

    /// Each after the name that it came under.
    pub fn contents(&self) -> Vec<(String, Reading)> {
        let named = |(file, reading): (PathBuf, _)| {
            let name = file.file_prefix().unwrap_or_default();
            (name.to_string_lossy().into_owned(), reading)
        };
        Vec::from_iter(self.readings().map(named))
    }

    /// What cannot be read as reports is left.
    pub fn empty(&self) -> io::Result<()> {
        let mut read = self.readings().filter(|(_, it)| it.fault.is_none());
        read.try_for_each(|(file, _)| files::remove_file(&file))
    }

    fn readings(&self) -> impl Iterator<Item = (PathBuf, Reading)> {
        let is_json = |file: &Path| file.extension().is_some_and(|it| it == "json");
        let mut all = files::list(&self.0).unwrap_or_default();
        all.retain(|file| is_json(file) && files::is_file(file));
        all.sort();
        all.into_iter().map(|file| {
            let reading = Reading::from_stream(files::open(&file));
            (file, reading)
        })
    }
}
