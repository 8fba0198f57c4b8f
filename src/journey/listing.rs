//! Packs as the caller knows them, and their places on the map.

use std::collections::HashMap;
use std::path::Path;

use crate::pack::{Level, Line, Pack};

/// A pack, under whatever key the caller finds it by. Ids will not do: two packs may share one.
#[derive(Clone, Debug)]
pub struct Listing<'a, K> {
    pub key: K,
    pub pack: &'a Pack,
    /// `None` for a pack that is built into the game.
    pub folder: Option<&'a Path>,
    /// All its levels are open, whatever it says: it was given to `play`.
    pub is_unlocked: bool,
}

impl<K> Listing<'_, K> {
    pub fn is_shipped(&self) -> bool {
        self.folder.is_none()
    }
}

impl<'a, K: Clone> Listing<'a, K> {
    pub(super) fn levels(&self) -> impl Iterator<Item = (LevelRef<K>, &'a Level)> {
        (self.pack.levels.iter().enumerate()).map(|(index, level)| {
            let source = self.key.clone();
            (LevelRef { source, index }, level)
        })
    }

    pub(super) fn main_levels(&self) -> impl Iterator<Item = (LevelRef<K>, &'a Level)> {
        self.levels().filter(|(_, level)| level.is_main())
    }
}

/// One level, by the key of its pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelRef<K> {
    pub source: K,
    pub index: usize,
}

/// The packs that Next leads through, one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series<'a> {
    Line(Line),
    Folder(&'a Path, Line),
}

/// The packs in their given order, except that each comes behind the one that its `after` names, and joins its series.
///
/// An `after` that names no pack, or leads round in a circle, is ignored. So is a shipped pack's that names a user's.
pub fn arranged<K>(packs: Vec<Listing<'_, K>>) -> Vec<(Series<'_>, Listing<'_, K>)> {
    let mut by_id = HashMap::new();
    for (index, listing) in packs.iter().enumerate() {
        by_id.entry(listing.pack.id.as_str()).or_insert(index);
    }
    let leader = |&index: &usize| {
        let listing = &packs[index];
        let leader = *by_id.get(listing.pack.after.as_deref()?)?;
        (packs[leader].is_shipped() || !listing.is_shipped()).then_some(leader)
    };
    let is_in_circle = |index: usize| {
        let leaders = std::iter::successors(leader(&index), leader);
        leaders.take(packs.len()).any(|other| other == index)
    };
    let leaders: Vec<_> = (0..packs.len())
        .map(|index| leader(&index).filter(|_| !is_in_circle(index)))
        .collect();
    // Sorted by the way down to them from a pack that follows none, followers come right behind their leader.
    let places: Vec<_> = (0..packs.len())
        .map(|index| {
            let mut way = Vec::from_iter(std::iter::successors(Some(index), |&at| leaders[at]));
            way.reverse();
            let Listing { pack, folder, .. } = &packs[way[0]];
            let own = |folder| Series::Folder(folder, pack.line);
            (way, folder.map_or(Series::Line(pack.line), own))
        })
        .collect();
    let mut placed: Vec<_> = places.into_iter().zip(packs).collect();
    placed.sort_by(|((one, _), _), ((other, _), _)| one.cmp(other));
    let placed = placed.into_iter();
    placed
        .map(|((_, series), listing)| (series, listing))
        .collect()
}
