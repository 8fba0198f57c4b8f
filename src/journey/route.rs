//! The packs in the order of play.

use super::listing::{self, LevelRef, Listing, Series};
use crate::pack::{Level, Line};
use crate::save::Progress;

/// The packs and the player's progress, seen together. It is cheap enough to build for each question.
pub struct Journey<'a, K> {
    packs: Vec<(Series<'a>, Listing<'a, K>)>,
    pub(super) progress: &'a Progress,
}

impl<'a, K: Clone + PartialEq> Journey<'a, K> {
    /// `packs` are the shipped ones and then the user's, each by file name.
    pub fn new(packs: impl IntoIterator<Item = Listing<'a, K>>, progress: &'a Progress) -> Self {
        let packs = listing::arranged(packs.into_iter().collect());
        Self { packs, progress }
    }

    /// Every pack, in the order of play.
    pub fn packs(&self) -> impl Iterator<Item = &Listing<'a, K>> {
        self.packs.iter().map(|(_, listing)| listing)
    }

    /// The packs along a line of the map: the shipped ones, and those of the user's that have joined it.
    pub fn line(&self, line: Line) -> impl Iterator<Item = &Listing<'a, K>> {
        self.series(Series::Line(line))
    }

    /// The packs of every line of the map, line by line.
    pub fn on_the_lines(&self) -> impl Iterator<Item = &Listing<'a, K>> {
        Line::ALL.into_iter().flat_map(|line| self.line(line))
    }

    /// The packs that earn a postcard and a carriage: those on a line, and any other that names one.
    pub fn with_postcards(&self) -> impl Iterator<Item = &Listing<'a, K>> {
        let others = self.off_the_lines().filter(|at| at.pack.has_keepsake());
        self.on_the_lines().chain(others)
    }

    /// The user's packs that have joined no line.
    pub fn off_the_lines(&self) -> impl Iterator<Item = &Listing<'a, K>> {
        let packs = self.packs.iter();
        let own = packs.filter(|(series, _)| matches!(series, Series::Folder(..)));
        own.map(|(_, listing)| listing)
    }

    pub(super) fn series(&self, wanted: Series<'a>) -> impl Iterator<Item = &Listing<'a, K>> {
        let packs = self.packs.iter();
        packs.filter_map(move |(series, listing)| (*series == wanted).then_some(listing))
    }

    pub(super) fn get(&self, key: &K) -> Option<&(Series<'a>, Listing<'a, K>)> {
        self.packs.iter().find(|(_, listing)| listing.key == *key)
    }

    pub fn listing(&self, key: &K) -> Option<&Listing<'a, K>> {
        self.get(key).map(|(_, listing)| listing)
    }

    pub fn level(&self, at: &LevelRef<K>) -> Option<&'a Level> {
        self.listing(&at.source)?.pack.levels.get(at.index)
    }
}
