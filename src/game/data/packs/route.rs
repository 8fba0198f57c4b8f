//! The order of the levels, and which of them are open.

use super::address::{LevelAddress, Source};
use super::library::Library;
use crate::pack::{Level, Line, Pack};
use crate::save::Record;
use crate::score::Stars;

/// How many levels are open beyond the next one, so that a hard level stops nobody.
const OPEN_AHEAD: usize = 2;

/// A pack's score.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub won: usize,
    pub levels: usize,
    pub stars: u32,
}

impl Tally {
    pub fn possible_stars(self) -> u32 {
        self.levels as u32 * Stars::ALL.count()
    }
}

impl Library<'_> {
    pub fn record(&self, pack: &Pack, level: &Level) -> Option<Record> {
        self.progress.record(&pack.id, &level.id)
    }

    pub fn tally<'a>(&self, packs: impl IntoIterator<Item = &'a Pack>) -> Tally {
        let mut tally = Tally::default();
        for pack in packs {
            tally.levels += pack.levels.len();
            for record in pack
                .levels
                .iter()
                .filter_map(|level| self.record(pack, level))
            {
                tally.won += 1;
                tally.stars += record.stars.count();
            }
        }
        tally
    }

    /// The shipped packs of one line, in order.
    pub fn line(&self, line: Line) -> impl Iterator<Item = (&Source, &Pack)> {
        self.packs()
            .filter(move |(source, pack)| source.is_shipped() && pack.line == line)
    }

    /// Each level of a shipped line, and whether it has been won.
    fn addresses(&self, line: Line) -> impl Iterator<Item = (LevelAddress, bool)> {
        self.line(line).flat_map(move |(source, pack)| {
            pack.levels.iter().enumerate().map(move |(index, level)| {
                let source = source.clone();
                (
                    LevelAddress { source, index },
                    self.record(pack, level).is_some(),
                )
            })
        })
    }

    /// How many of a pack's levels, from its first, may be played. A user's own are all open.
    pub fn open_levels(&self, source: &Source, pack: &Pack) -> usize {
        if !source.is_shipped() {
            return pack.levels.len();
        }
        let addresses: Vec<_> = self.addresses(pack.line).collect();
        let next = addresses
            .iter()
            .rposition(|(_, is_won)| *is_won)
            .map_or(0, |last| last + 1);
        let open = addresses.iter().take(next + 1 + OPEN_AHEAD);
        open.filter(|(address, _)| address.source == *source)
            .count()
    }

    pub fn first_unfinished(&self) -> Option<LevelAddress> {
        let mut addresses = self.addresses(Line::Main);
        addresses
            .find(|(_, is_won)| !is_won)
            .map(|(address, _)| address)
    }

    /// The next level of the pack, or else the first of the next pack of its line and folder.
    pub fn after(&self, address: &LevelAddress) -> Option<LevelAddress> {
        let pack = self.get(&address.source)?;
        if address.index + 1 < pack.levels.len() {
            let (source, index) = (address.source.clone(), address.index + 1);
            return Some(LevelAddress { source, index });
        }
        let is_neighbour = |other: &Source| match (other, &address.source) {
            (Source::File(other), Source::File(file)) => other.parent() == file.parent(),
            (other, source) => other.is_shipped() && source.is_shipped(),
        };
        let (source, _) = self.packs().find(|(source, other)| {
            **source > address.source && other.line == pack.line && is_neighbour(source)
        })?;
        let source = source.clone();
        Some(LevelAddress { source, index: 0 })
    }

    pub fn find(&self, pack_id: &str, level_id: &str) -> Option<LevelAddress> {
        let mut namesakes = self.packs().filter(|(_, pack)| pack.id == pack_id);
        namesakes.find_map(|(source, pack)| {
            let index = pack.levels.iter().position(|level| level.id == level_id)?;
            let source = source.clone();
            Some(LevelAddress { source, index })
        })
    }
}
