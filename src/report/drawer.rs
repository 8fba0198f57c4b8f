//! A folder in which a designer's reports are kept from one run to the next, each as the file that a player saves.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::io;
use std::path::{Path, PathBuf};

use super::file::PlayReport;
use super::pile::LevelIds;
use super::play::Played;
use super::reading::Reading;
use crate::files;
use crate::pack::stable_hash;

pub struct Drawer(pub PathBuf);

impl Drawer {
    /// The file's name is a hash of the report, so that none replaces another, and then the source's.
    pub fn put(&self, source: &str, report: &PlayReport) -> io::Result<()> {
        const LONGEST_NAME: usize = 120;
        let json = report.to_json();
        let mut name = format!("{:016x}-", stable_hash(&json));
        for letter in source.split_inclusive(|_| true) {
            if name.len() < LONGEST_NAME {
                name.extend(utf8_percent_encode(letter, NON_ALPHANUMERIC));
            }
        }
        files::create_dir_all(&self.0)?;
        files::write(&self.0.join(name + ".json"), json)
    }

    /// Each after the name that it came under.
    pub fn contents(&self) -> Vec<(String, Reading)> {
        Vec::from_iter((self.readings()).map(|(file, reading)| (source_of(&file), reading)))
    }

    /// Deletes the play of these levels. What cannot be read as reports is left.
    pub fn forget(&self, levels: &LevelIds) -> io::Result<()> {
        let goes = |it: &Played| levels.contains(&[it.pack.clone(), it.level.clone()]);
        for (file, Reading { reports, fault }) in self.readings() {
            let mut played = reports.iter().flat_map(|it| &it.levels);
            if fault.is_some() || !played.any(goes) {
                continue;
            }
            for mut rest in reports {
                rest.levels.retain(|it| !goes(it));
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
        all.sort_by_cached_key(|file| (source_of(file), file.clone()));
        all.into_iter().map(|file| {
            let reading = Reading::from_stream(files::open(&file));
            (file, reading)
        })
    }
}

/// A file that someone else has put there goes by its own name.
fn source_of(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let is_hash = |word: &str| word.len() == 16 && u64::from_str_radix(word, 16).is_ok();
    match name.trim_end_matches(".json").split_once('-') {
        Some((hash, source)) if is_hash(hash) => {
            percent_decode_str(source).decode_utf8_lossy().into()
        }
        _ => name.into(),
    }
}
