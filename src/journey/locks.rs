//! Which levels are open, and what the others wait for.

use super::listing::{LevelRef, Listing};
use super::route::Journey;
use crate::pack::Level;

/// How many main levels are open beyond the furthest one won, so that a hard level stops nobody.
const OPEN_AHEAD: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lock<K> {
    /// A main level, until this one or a later one is won.
    Ahead(LevelRef<K>),
    /// Until this main level is won.
    Siding(LevelRef<K>),
    /// Until the pack's first level is open.
    Depot,
}

impl<K: Clone + PartialEq> Journey<'_, K> {
    /// For each level of a pack, why it may not be played yet.
    ///
    /// The campaign opens along its lines. A user's pack is all open, or opens in order by itself, and opens nothing else.
    pub fn locks(&self, key: &K) -> Vec<Option<Lock<K>>> {
        let Some((series, listing)) = self.get(key) else {
            return Vec::new();
        };
        let chain = match listing.is_shipped() {
            true => Vec::from_iter(self.series(*series).filter(|other| other.is_shipped())),
            false if listing.pack.in_order && !listing.is_unlocked => vec![listing],
            false => return vec![None; listing.pack.levels.len()],
        };
        let main = Vec::from_iter(
            chain
                .iter()
                .flat_map(|at| at.main_levels().map(|(at, _)| at)),
        );
        let before = main.iter().take_while(|at| at.source != *key).count();
        let (reach, mut number, mut is_main_won) = (self.reach(&chain), before, false);
        let lock = |level: &Level| {
            let was_won = self.was_won(listing, level);
            if level.is_main() {
                (number, is_main_won) = (number + 1, was_won);
                (number > reach).then(|| Lock::Ahead(main[number - 1 - OPEN_AHEAD].clone()))
            } else if was_won || self.is_kept_open(listing, level) {
                None
            } else if level.depot {
                (before >= reach).then_some(Lock::Depot)
            } else {
                let leaves = main[before..number].last().filter(|_| !is_main_won);
                leaves.cloned().map(Lock::Siding)
            }
        };
        listing.pack.levels.iter().map(lock).collect()
    }

    pub fn open_levels(&self, key: &K) -> Vec<bool> {
        self.locks(key).iter().map(Option::is_none).collect()
    }

    pub fn is_open(&self, level: &LevelRef<K>) -> bool {
        self.locks(&level.source).get(level.index) == Some(&None)
    }

    /// How many main levels of these packs are open, from the first. The line runs to every level that is kept open,
    /// and for one in a depot, to its country.
    fn reach(&self, chain: &[&Listing<K>]) -> usize {
        let (mut number, mut reach) = (0, OPEN_AHEAD);
        for listing in chain {
            let first = number + 1;
            for level in &listing.pack.levels {
                number += usize::from(level.is_main());
                if level.is_main() && self.was_won(listing, level) {
                    reach = number + OPEN_AHEAD;
                } else if self.is_kept_open(listing, level) {
                    reach = reach.max(if level.depot { first } else { number });
                }
            }
        }
        reach
    }

    /// On this board or an earlier one: what a win opened stays open.
    fn was_won(&self, listing: &Listing<K>, level: &Level) -> bool {
        self.record(listing.pack, level).is_some() || self.has_changed(listing, level)
    }

    fn is_kept_open(&self, listing: &Listing<K>, level: &Level) -> bool {
        listing.is_shipped() && self.progress.is_kept_open(&listing.pack.id, &level.id)
    }
}
