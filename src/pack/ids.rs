//! Ids for new levels, each different from the rest.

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
