//! Any number of reports, sorted by board, with each player's play once.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::file::PlayReport;
use super::kinds::read_board;
use super::play::Played;
use crate::pack::{Content, Level};

/// Levels, each by its pack's id and its own.
pub type LevelIds = BTreeSet<[String; 2]>;

#[derive(Default)]
pub struct Pile {
    /// In the order that they were first met.
    boards: Vec<Reported>,
    places: HashMap<(String, String, u64), usize>,
    changes: u64,
}

/// One board of one level, with all the play on it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Reported {
    pub pack: String,
    pub level: String,
    pub content: Content,
    fingerprint: u64,
    pub plays: Vec<Play>,
    /// No other board of the pile has it, nor this one once it has more play.
    pub revision: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Play {
    /// The name of the report that it came in.
    pub source: String,
    pub played: Played,
}

/// What has become of a reported board in its pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Current,
    Changed,
    /// No level has its id or its board.
    Removed,
}

impl Pile {
    pub fn boards(&self) -> &[Reported] {
        &self.boards
    }

    pub fn forget(&mut self, levels: &LevelIds) {
        (self.boards).retain(|it| !levels.contains(&[it.pack.clone(), it.level.clone()]));
        let key = |it: &Reported| (it.pack.clone(), it.level.clone(), it.fingerprint);
        self.places = self.boards.iter().map(key).zip(0..).collect();
    }

    /// Returns whether any of its play was here already, in a shorter or a longer form.
    pub fn add(&mut self, source: &str, report: PlayReport) -> bool {
        let mut is_known = false;
        for played in report.levels {
            let Some(content) = read_board(&played.board) else {
                continue;
            };
            let (pack, level) = (played.pack.clone(), played.level.clone());
            let fingerprint = content.fingerprint();
            let key = (pack.clone(), level.clone(), fingerprint);
            let place = *self.places.entry(key).or_insert_with(|| {
                self.boards.push(Reported {
                    pack,
                    level,
                    content,
                    fingerprint,
                    plays: Vec::new(),
                    revision: 0,
                });
                self.boards.len() - 1
            });
            let board = &mut self.boards[place];
            if board.plays.iter().any(|it| it.played.continues(&played)) {
                is_known = true;
                continue;
            }
            let earlier = board
                .plays
                .iter()
                .position(|it| played.continues(&it.played));
            let source = source.into();
            match earlier {
                Some(index) => board.plays[index] = Play { source, played },
                None => board.plays.push(Play { source, played }),
            }
            is_known |= earlier.is_some();
            self.changes += 1;
            board.revision = self.changes;
        }
        is_known
    }

    /// For each board that is of this pack, the index of its level there, and how it stands.
    ///
    /// A copy of a pack has another id, and is known by a level that it shares with a report.
    pub fn placed_in<'a>(
        &self,
        pack_id: &str,
        levels: impl IntoIterator<Item = &'a Level>,
    ) -> Vec<Option<(Option<usize>, Standing)>> {
        if self.boards.is_empty() {
            return Vec::new();
        }
        let (mut by_id, mut by_board) = (HashMap::new(), HashMap::new());
        for (index, level) in levels.into_iter().enumerate() {
            let fingerprint = level.content.fingerprint();
            by_id.insert(level.id.as_str(), (index, fingerprint));
            by_board.entry(fingerprint).or_insert(index);
        }
        let named = |board: &Reported| by_id.get(board.level.as_str()).copied();
        let is_shared = |it: &&Reported| named(it).is_some_and(|(_, ours)| ours == it.fingerprint);
        let alike = self.boards.iter().filter(is_shared);
        let ours = HashSet::<&str>::from_iter(alike.map(|it| it.pack.as_str()).chain([pack_id]));
        let place = |board: &Reported| match (named(board), by_board.get(&board.fingerprint)) {
            (Some((index, now)), _) if now == board.fingerprint => (Some(index), Standing::Current),
            (_, Some(&renamed)) => (Some(renamed), Standing::Current),
            (Some((index, _)), None) => (Some(index), Standing::Changed),
            (None, None) => (None, Standing::Removed),
        };
        let placed = |board: &Reported| ours.contains(board.pack.as_str()).then(|| place(board));
        self.boards.iter().map(placed).collect()
    }
}
