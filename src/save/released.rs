//! Progress of format 1, and the campaign that it was played on. Nothing here may change.

use serde::{Deserialize, Serialize};

use super::by_level::ByLevel;
use super::document::Format;
use super::modes::{DAILY, ENDLESS, SHARED, SHUFFLED, progress_key};
use super::record::{Programs, Record};

/// A paragraph for each line of the map, and in it a row for each pack: its id, then its levels' ids.
const CAMPAIGN: &str = include_str!("released_campaign.txt");

/// How many levels were open beyond the furthest one won.
const OPEN_AHEAD: usize = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    #[serde(rename = "format")]
    _format: Format<1>,
    #[serde(default)]
    pub records: ByLevel<Record>,
    #[serde(default)]
    pub programs: ByLevel<Programs>,
    #[serde(default)]
    pub resume: Option<Resume>,
}

/// The one level left in mid-play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resume {
    pub pack: String,
    pub level: String,
    pub board: String,
    pub moves: Vec<String>,
    pub done: usize,
    pub hinted: bool,
}

/// The ids of pack and level along each line.
pub fn lines() -> impl Iterator<Item = Vec<(&'static str, &'static str)>> {
    let rows: Vec<_> = CAMPAIGN.lines().collect();
    let lines = rows.split(|row| row.is_empty()).map(|packs| {
        let packs = packs.iter().filter_map(|row| row.split_once(' '));
        let levels = packs.flat_map(|(pack, ids)| ids.split(' ').map(move |level| (pack, level)));
        levels.collect()
    });
    Vec::from_iter(lines).into_iter()
}

impl Progress {
    pub fn open_levels(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        lines().flat_map(|line| {
            let is_won = |(pack, level): &(&str, &str)| self.records.get(pack, level).is_some();
            let passed = line.iter().rposition(is_won).map_or(0, |last| last + 1);
            line.into_iter().take(passed + OPEN_AHEAD)
        })
    }

    /// A pack could have an id such as `daily`. The form of each level's id tells whose it is.
    pub fn with_packs_apart_from_modes(mut self) -> Self {
        if let Some(resume) = &mut self.resume {
            resume.pack = owner(&resume.pack, &resume.level);
        }
        self.records = by_owner(&self.records);
        self.programs = by_owner(&self.programs);
        self
    }
}

fn by_owner<T: Clone + Default>(mixed: &ByLevel<T>) -> ByLevel<T> {
    let mut sorted = ByLevel::default();
    for (pack, level, item) in mixed.iter() {
        *sorted.entry(&owner(pack, level), level) = item.clone();
    }
    sorted
}

fn owner(pack: &str, level: &str) -> String {
    let is_number = |text: &str| text.parse::<u64>().is_ok();
    let is_the_games = match pack {
        DAILY => level.split('-').map(is_number).eq([true; 3]),
        ENDLESS | SHUFFLED => is_number(level),
        // The code of a railway or of a yard.
        SHARED => level.starts_with("VL1-") || level.contains(" > "),
        _ => false,
    };
    if is_the_games {
        pack.into()
    } else {
        progress_key(pack).into()
    }
}
