//! Stars, robot programs and the level in hand, all by pack id and level id.

use serde::{Deserialize, Serialize};

use super::document::{Document, Format, UniqueKeys, merge_choice};
use crate::score::Stars;

/// No pack is consulted, so an entry outlasts its level being edited, moved or taken away.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    format: Format,
    #[serde(default)]
    records: ByLevel<Record>,
    #[serde(default)]
    programs: ByLevel<Programs>,
    #[serde(default)]
    pub resume: Option<Resume>,
}

/// The best win of a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub stars: Stars,
    /// Three stars without a hint.
    pub unaided: bool,
}

/// What the player has written for a robot level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Programs {
    pub latest: String,
    /// The shortest that worked, after its length in bytes.
    pub shortest: Option<(u32, String)>,
}

/// A level left in mid-play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resume {
    pub pack: String,
    pub level: String,
    /// The board that the moves start from, to notice a level that was edited since.
    pub board: String,
    /// The first `done` are made; the rest were undone, and can be redone.
    pub moves: Vec<String>,
    pub done: usize,
    pub hinted: bool,
}

impl Progress {
    pub fn record(&self, pack: &str, level: &str) -> Option<Record> {
        self.records.get(pack, level).copied()
    }

    /// Keeps the better of this win and the earlier ones.
    pub fn win(&mut self, pack: &str, level: &str, stars: Stars, hinted: bool) {
        let unaided = stars == Stars::ALL && !hinted;
        let record = self.records.entry(pack, level);
        record.improve(Record { stars, unaided });
    }

    /// How many level ids of the pack have been won.
    pub fn won_in(&self, pack: &str) -> usize {
        self.records.0.get(pack).map_or(0, |levels| levels.0.len())
    }

    pub fn programs(&self, pack: &str, level: &str) -> Option<&Programs> {
        self.programs.get(pack, level)
    }

    pub fn write_program(&mut self, pack: &str, level: &str, program: &str) {
        self.programs.entry(pack, level).latest = program.into();
    }

    /// Notes a program that works.
    pub fn solve_with(&mut self, pack: &str, level: &str, bytes: u32, program: &str) {
        self.write_program(pack, level, program);
        let programs = self.programs.entry(pack, level);
        programs.improve(Some((bytes, program.into())));
    }
}

impl Document for Progress {
    const NAME: &str = "progress";

    fn merge(&mut self, before: &Self, theirs: Self) {
        for (pack, level, record) in theirs.records.iter() {
            self.records.entry(pack, level).improve(*record);
        }
        for (pack, level, programs) in theirs.programs.iter() {
            let ours = self.programs.entry(pack, level);
            let earlier = before.programs(pack, level).cloned().unwrap_or_default();
            merge_choice(&mut ours.latest, &earlier.latest, programs.latest.clone());
            ours.improve(programs.shortest.clone());
        }
        merge_choice(&mut self.resume, &before.resume, theirs.resume);
    }

    /// A mere move does not.
    fn deserves_backup(&self, before: &Self) -> bool {
        self.records != before.records
            || self.programs != before.programs
            || self.resume.is_some() != before.resume.is_some()
    }
}

impl Record {
    fn improve(&mut self, other: Self) {
        self.stars = self.stars.max(other.stars);
        self.unaided |= other.unaided;
    }
}

impl Programs {
    fn improve(&mut self, other: Option<(u32, String)>) {
        let both = self.shortest.take().into_iter().chain(other);
        self.shortest = both.min_by_key(|(bytes, _)| *bytes);
    }
}

type ByLevel<T> = UniqueKeys<UniqueKeys<T>>;

impl<T: Default> ByLevel<T> {
    fn get(&self, pack: &str, level: &str) -> Option<&T> {
        self.0.get(pack)?.0.get(level)
    }

    fn entry(&mut self, pack: &str, level: &str) -> &mut T {
        let levels = self.0.entry(pack.into()).or_default();
        levels.0.entry(level.into()).or_default()
    }

    fn iter(&self) -> impl Iterator<Item = (&String, &String, &T)> {
        self.0.iter().flat_map(|(pack, levels)| {
            levels
                .0
                .iter()
                .map(move |(level, item)| (pack, level, item))
        })
    }
}
