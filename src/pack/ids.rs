//! Ids that tell levels, packs and boards apart.

use std::collections::HashMap;

/// Each id in use, with the last number that was tried after it.
#[derive(Default)]
pub struct Ids(HashMap<String, usize>);

impl Ids {
    /// `wanted` if it is free, and else the first of `wanted-2`, `wanted-3`, … that is.
    pub fn claim(&mut self, wanted: &str) -> String {
        let mut id = wanted.to_owned();
        while self.0.contains_key(&id) {
            let number = self.0.entry(wanted.into()).or_default();
            *number += 1;
            id = format!("{wanted}-{number}");
        }
        self.0.insert(id.clone(), 1);
        id
    }
}

impl FromIterator<String> for Ids {
    fn from_iter<I: IntoIterator<Item = String>>(ids: I) -> Self {
        Self(ids.into_iter().map(|id| (id, 1)).collect())
    }
}

/// FNV-1a. Unlike the standard library's hash, it is the same on every machine and in every version.
pub fn stable_hash(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

/// A name for a file, from an id, that every system takes.
pub fn file_stem(id: &str) -> String {
    let id = String::from_iter(id.chars().take(40)).to_ascii_lowercase();
    let words = id.split(|letter: char| !letter.is_ascii_alphanumeric());
    let stem = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    // Windows keeps some names for devices.
    match stem.trim_end_matches(char::is_numeric) {
        "" | "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("pack{stem}"),
        _ => stem,
    }
}
