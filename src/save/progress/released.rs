//! Progress of formats 1 and 2, and the campaigns that those and format 3 were played on. Nothing here may change.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::endless::{Deal, Run};
use super::modes::{DAILY, DAILY_JUNCTION, ENDLESS, PACK_PREFIX, SHARED, SHUFFLED};
use super::place::{ANY_BOARD, Place};
use super::record::{Programs, Record};
use super::unfinished::Marks;
use crate::save::document::{Format, UniqueKeys};

/// A paragraph for each line of the map, and in it a row for each pack: its id, then its levels' ids, a siding's after `+`.
pub const CAMPAIGN_1: &str = include_str!("campaign_1.txt");
pub const CAMPAIGN_2: &str = include_str!("campaign_2.txt");
/// Only the main line, with each board's fingerprint after `=`.
pub const CAMPAIGN_3: &str = include_str!("campaign_3.txt");

pub const MODES_2: [&str; 5] = [DAILY, DAILY_JUNCTION, ENDLESS, SHUFFLED, SHARED];

/// How many main levels were open beyond the furthest one won.
const OPEN_AHEAD: usize = 3;

/// By pack id and level id.
type ByLevel<T> = UniqueKeys<UniqueKeys<T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Format1 {
    #[serde(rename = "format")]
    _format: Format<1>,
    #[serde(default)]
    records: ByLevel<Record>,
    #[serde(default)]
    programs: ByLevel<Programs>,
    #[serde(default)]
    resume: Option<Resume>,
}

/// The one level left in mid-play.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Resume {
    pack: String,
    level: String,
    board: String,
    moves: Vec<String>,
    done: usize,
    hinted: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Format2 {
    #[serde(rename = "format")]
    _format: Format<2>,
    pub records: ByLevel<Record>,
    pub programs: ByLevel<Programs>,
    pub unfinished: ByLevel<Left>,
    pub last_seen: Option<Place>,
    pub endless_run: Run,
    pub endless_deal: Option<Deal>,
    pub scenes_shown: BTreeSet<String>,
    pub kept_open: UniqueKeys<BTreeSet<String>>,
}

/// What was left of a level, with its board's code.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Left {
    pub board: String,
    pub moves: Vec<String>,
    pub done: usize,
    pub marks: Marks,
    pub helped: bool,
}

pub fn entries<T>(map: &ByLevel<T>) -> impl Iterator<Item = (&str, &str, &T)> {
    map.iter().flat_map(|(pack, levels)| {
        (levels.iter()).map(move |(level, item)| (pack.as_str(), level.as_str(), item))
    })
}

/// A level of a released campaign.
#[derive(Clone, Copy)]
pub struct Stop {
    pub pack: &'static str,
    pub level: &'static str,
    board: &'static str,
    pub is_siding: bool,
}

impl Stop {
    pub fn place(self) -> Place {
        Place::new(self.pack, self.level, self.board)
    }

    fn is_in(self, records: &ByLevel<Record>) -> bool {
        (records.get(self.pack)).is_some_and(|levels| levels.contains_key(self.level))
    }
}

/// The levels along each line, the main one first.
pub fn lines(campaign: &'static str) -> Vec<Vec<Stop>> {
    let stops = |(pack, ids): (_, &'static str)| {
        ids.split(' ').map(move |word| {
            let (id, board) = word.split_once('=').unwrap_or((word, ANY_BOARD));
            Stop {
                pack,
                level: id.trim_start_matches('+'),
                board,
                is_siding: id.starts_with('+'),
            }
        })
    };
    let rows = Vec::from_iter(campaign.lines().map(|row| row.split_once(' ')));
    let lines = rows.split(Option::is_none);
    (lines.map(|packs| packs.iter().flatten().copied().flat_map(stops).collect())).collect()
}

/// The levels of a line that were open.
pub fn open_on(
    line: &[Stop],
    is_won: impl Fn(Stop) -> bool,
    kept_open: &UniqueKeys<BTreeSet<String>>,
) -> Vec<Stop> {
    let is_won = &is_won;
    let is_kept =
        |stop: &Stop| (kept_open.get(stop.pack)).is_some_and(|it| it.contains(stop.level));
    let halts = Vec::from_iter(line.chunk_by(|_, next| next.is_siding));
    let won = halts.iter().rposition(|halt| is_won(halt[0]));
    let kept = halts.iter().rposition(|halt| halt.iter().any(is_kept));
    let past = |last: Option<usize>| last.map_or(0, |last| last + 1);
    let reach = (past(won) + OPEN_AHEAD).max(past(kept));
    let open = halts.into_iter().enumerate().flat_map(|(number, halt)| {
        halt.iter().filter(move |stop| match stop.is_siding {
            true => is_won(halt[0]) || is_won(**stop) || is_kept(stop),
            false => number < reach,
        })
    });
    open.copied().collect()
}

impl From<Format1> for Format2 {
    fn from(old: Format1) -> Self {
        let mut new = Self {
            records: by_owner(&old.records),
            programs: by_owner(&old.programs),
            ..Self::default()
        };
        for line in lines(CAMPAIGN_1) {
            let is_won = |stop: Stop| stop.is_in(&new.records);
            for stop in open_on(&line, is_won, &UniqueKeys::default()) {
                let levels = new.kept_open.entry(stop.pack.into()).or_default();
                levels.insert(stop.level.into());
            }
        }
        if let Some(resume) = old.resume {
            let pack = owner(&resume.pack, &resume.level);
            new.last_seen = Some(Place::new(&pack, &resume.level, &resume.board));
            let left = Left {
                board: resume.board,
                moves: resume.moves,
                done: resume.done,
                marks: Marks::default(),
                helped: resume.hinted,
            };
            (new.unfinished.entry(pack).or_default()).insert(resume.level, left);
        }
        new
    }
}

fn by_owner<T: Clone>(mixed: &ByLevel<T>) -> ByLevel<T> {
    let mut sorted = ByLevel::<T>::default();
    for (pack, level, item) in entries(mixed) {
        (sorted.entry(owner(pack, level)).or_default()).insert(level.into(), item.clone());
    }
    sorted
}

/// In format 1 a pack could have an id such as `daily`. The form of each level's id tells whose it is.
fn owner(pack: &str, level: &str) -> String {
    let is_number = |text: &str| text.parse::<u64>().is_ok();
    let is_the_games = match pack {
        DAILY => level.split('-').map(is_number).eq([true; 3]),
        ENDLESS | SHUFFLED => is_number(level),
        // The code of a railway or of a yard.
        SHARED => level.starts_with("VL1-") || level.contains(" > "),
        _ => false,
    };
    match !is_the_games && MODES_2.contains(&pack.trim_start_matches(PACK_PREFIX)) {
        true => format!("{PACK_PREFIX}{pack}"),
        false => pack.into(),
    }
}
