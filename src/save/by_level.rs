//! Values by pack id and level id.

use std::collections::BTreeSet;

use super::document::UniqueKeys;

pub type ByLevel<T> = UniqueKeys<UniqueKeys<T>>;

impl<T: Default> ByLevel<T> {
    pub fn get(&self, pack: &str, level: &str) -> Option<&T> {
        self.0.get(pack)?.0.get(level)
    }

    pub fn entry(&mut self, pack: &str, level: &str) -> &mut T {
        let levels = self.0.entry(pack.into()).or_default();
        levels.0.entry(level.into()).or_default()
    }

    pub fn remove(&mut self, pack: &str, level: &str) -> Option<T> {
        let levels = self.0.get_mut(pack)?;
        let removed = levels.0.remove(level);
        if levels.0.is_empty() {
            self.0.remove(pack);
        }
        removed
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &String, &T)> {
        self.0.iter().flat_map(|(pack, levels)| {
            let levels = levels.0.iter();
            levels.map(move |(level, item)| (pack, level, item))
        })
    }
}

impl<T: Clone + Default + PartialEq> ByLevel<T> {
    /// Level by level: theirs, or their lack of one, unless it was changed here.
    pub fn merge_choices(&mut self, before: &Self, theirs: &Self) {
        let both = before.iter().chain(theirs.iter());
        let keys: BTreeSet<_> = both.map(|(pack, level, _)| (pack, level)).collect();
        for (pack, level) in keys {
            if self.get(pack, level) == before.get(pack, level) {
                match theirs.get(pack, level) {
                    Some(item) => *self.entry(pack, level) = item.clone(),
                    None => drop(self.remove(pack, level)),
                }
            }
        }
    }
}
