//! A folder in which a designer's reports are kept from one run to the next, each as the file that a player saves.

use std::collections::BTreeSet;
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
        Vec::from_iter((self.readings()).map(|(file, reading)| (source_of(&file), reading)))
    }

    /// Deletes the play of the packs with these ids. What cannot be read as reports is left.
    pub fn forget(&self, packs: &BTreeSet<String>) -> io::Result<()> {
        for (file, Reading { reports, fault }) in self.readings() {
            let mut played = reports.iter().flat_map(|it| &it.levels);
            if fault.is_some() || !played.any(|it| packs.contains(&it.pack)) {
                continue;
            }
            // The campaign's report is of several packs.
            for mut rest in reports {
                rest.levels.retain(|it| !packs.contains(&it.pack));
                if !rest.levels.is_empty() {
                    self.put(&source_of(&file), &rest)?;
                }
            }
            files::remove_file(&file)?;
        }
        Ok(())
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

fn source_of(file: &Path) -> String {
    file.file_prefix()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}
