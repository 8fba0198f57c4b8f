//! Values by pack id, level id and board.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::place::Place;
use crate::save::document::UniqueKeys;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ByBoard<T>(UniqueKeys<UniqueKeys<UniqueKeys<T>>>);

impl<T: Clone + Default + PartialEq> ByBoard<T> {
    pub fn get(&self, place: &Place) -> Option<&T> {
        self.0
            .get(&place.pack)?
            .get(&place.level)?
            .get(&place.board)
    }

    /// Every board that has a value under these ids.
    pub fn boards(&self, pack: &str, level: &str) -> impl Iterator<Item = &str> + use<'_, T> {
        let boards = self.0.get(pack).and_then(|levels| levels.get(level));
        boards
            .into_iter()
            .flat_map(|it| it.keys().map(String::as_str))
    }

    pub fn count_in(&self, pack: &str) -> usize {
        let levels = self.0.get(pack).into_iter().flat_map(|it| it.values());
        levels.map(|boards| boards.len()).sum()
    }

    pub fn entry(&mut self, place: &Place) -> &mut T {
        let levels = self.0.entry(place.pack.clone()).or_default();
        let boards = levels.entry(place.level.clone()).or_default();
        boards.entry(place.board.clone()).or_default()
    }

    pub fn remove(&mut self, place: &Place) -> Option<T> {
        // Looking first spares copying the maps.
        self.get(place)?;
        let levels = self.0.get_mut(&place.pack)?;
        let removed = levels.get_mut(&place.level)?.remove(&place.board);
        if levels[&place.level].is_empty() {
            levels.remove(&place.level);
        }
        if levels.is_empty() {
            self.0.remove(&place.pack);
        }
        removed
    }

    pub fn iter(&self) -> impl Iterator<Item = (Place, &T)> {
        self.0.iter().flat_map(|(pack, levels)| {
            levels.iter().flat_map(move |(level, boards)| {
                let boards = boards.iter();
                boards.map(move |(board, item)| (Place::new(pack, level, board), item))
            })
        })
    }

    /// What is new or different here, since `before`.
    pub fn changes<'a>(&'a self, before: &'a Self) -> impl Iterator<Item = (Place, &'a T)> {
        (self.iter()).filter(|(place, item)| before.get(place) != Some(item))
    }

    /// The boards that have another value in `other`, or a value in only one of the two.
    pub fn differences(&self, other: &Self) -> BTreeSet<Place> {
        let changed = self.changes(other).chain(other.changes(self));
        changed.map(|(place, _)| place).collect()
    }

    /// Board by board: theirs, or their lack of one, unless it was changed here.
    pub fn merge_choices(&mut self, before: &Self, theirs: &Self) {
        for place in before.differences(theirs) {
            if self.get(&place) == before.get(&place) {
                match theirs.get(&place) {
                    Some(item) => *self.entry(&place) = item.clone(),
                    None => drop(self.remove(&place)),
                }
            }
        }
    }
}
